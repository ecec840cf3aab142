"""One measurement, and files of them.  The field names are the JSON keys and CSV columns."""

import csv
import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, TextIO

from aes_ise.errors import AesIseError
from aes_ise.timing.models import Model
from aes_ise.timing.options import parse_model
from aes_ise_bench.hardware import parse_hardware
from aes_ise_bench.operations import OPERATIONS

USUAL = -1
"""In place of a number of bytes: the operation's own."""

# A new column goes last, so that the others keep their places.
COLUMNS = (
    *("cpu", "backend", "operation", "key_bits", "build", "hash", "offset", "units"),
    *("constant_time", "message_bytes", "instructions", "cycles", "cycles_per_block"),
    *("cycles_per_byte", "code_bytes", "data_bytes", "call_bytes", "ram_bytes", "gates", "flags"),
    *("speedup", "via", "aad_bytes", "system", "options", "cold", "fixed_cycles"),
    *("hardware", "period_ns", "ns", "ns_per_block", "pj", "pj_per_block"),
)
ADDED_COLUMNS = COLUMNS[COLUMNS.index("via") :]


@dataclass(frozen=True)
class Case:
    cpu: str
    backend: str
    operation: str
    key_bits: int = 128
    build: str = "speed"
    hash: str = ""
    offset: int = 0
    """Of the input and output from a word boundary."""
    via: str = "direct"
    message_bytes: int = USUAL
    aad_bytes: int = USUAL
    system: str = ""
    options: str = ""
    """Those that refine the model."""
    cold: bool = False
    hardware: str = ""
    """The options for the form of the units, and for the core's clock and energy."""

    def __post_init__(self) -> None:
        if operation := OPERATIONS.get(self.operation):
            usual = {"message_bytes": operation.length, "aad_bytes": operation.usual_aad_bytes}
            for name, value in usual.items():
                if getattr(self, name) == USUAL:
                    object.__setattr__(self, name, value)

    @property
    def model(self) -> Model:
        return _model(self.cpu, self.system, self.options, self.hardware)

    def conditions(self) -> list[str]:
        """What sets it apart from the usual case of its operation, other than the length."""
        usual = Case(self.cpu, self.backend, self.operation)
        return [
            *[f"{self.aad_bytes:,} bytes of AAD"] * (self.aad_bytes != usual.aad_bytes),
            *[f"offset {self.offset}"] * (self.offset != 0),
            *[f"via {self.via}"] * (self.via != usual.via),
            *[self.options] * bool(self.options),
            *[self.hardware] * bool(self.hardware),
            *["cold"] * self.cold,
        ]

    def __str__(self) -> str:
        names = self.system or self.cpu, self.backend, self.operation, self.key_bits, self.build
        usual = Case(self.cpu, self.backend, self.operation)
        length = [f"{self.message_bytes:,} bytes"] * (self.message_bytes != usual.message_bytes)
        return ", ".join(
            [" ".join(map(str, (*names, self.hash))).strip(), *length, *self.conditions()]
        )


@cache
def _model(cpu: str, system: str, options: str, hardware: str) -> Model:
    model = parse_model(cpu, f"--system {system} {options}" if system else options)
    return parse_hardware(hardware).applied_to(model)


@dataclass(frozen=True)
class Row:
    case: Case
    units: str
    constant_time: bool
    instructions: int
    cycles: int
    cycles_per_block: float | None
    cycles_per_byte: float | None
    code_bytes: int
    data_bytes: int
    call_bytes: int
    """Code and data that the measured call alone refers to, so without key setting."""
    ram_bytes: int
    gates: int | None
    flags: str
    speedup: float | None = None
    fixed_cycles: int | None = None
    """What a message costs whatever its length."""
    period_ns: float | None = None
    """The slower of the core's clock and the units'."""
    ns: float | None = None
    ns_per_block: float | None = None
    pj: float | None = None
    pj_per_block: float | None = None

    @property
    def bytes(self) -> int:
        return self.code_bytes + self.data_bytes

    @property
    def per_block(self) -> int | None:
        return None if self.cycles_per_block is None else round(self.cycles_per_block)

    def flattened(self) -> dict[str, Any]:
        values = vars(self) | vars(self.case)
        return {name: values[name] for name in COLUMNS}


Record = dict[str, Any]


def write_json(records: list[Record], file: TextIO) -> None:
    json.dump({"results": records}, file, indent=1)
    file.write("\n")


def write_csv(records: list[Record], file: TextIO) -> None:
    writer = csv.DictWriter(file, list(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)


def _parse(text: str, kind: object) -> Any:  # noqa: ANN401 - as the field's type says
    if kind is str:
        return text
    if kind is bool:
        return {"true": True, "false": False}[text.lower()]
    if kind is int:
        return int(text)
    return json.loads(text) if text else None


def read_table(path: Path) -> tuple[list[Row], list[str]]:
    """The rows and the columns of a saved table, which may be older than some columns."""

    def take(record: dict[str, str], cls: type) -> Record:
        wanted = [field for field in fields(cls) if field.name != "case"]
        known = [
            field for field in wanted if field.name in record or field.name not in ADDED_COLUMNS
        ]
        return {field.name: _parse(record[field.name], field.type) for field in known}

    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            records = list(csv.DictReader(file))
        rows = [Row(Case(**take(record, Case)), **take(record, Row)) for record in records]
    except (KeyError, ValueError, TypeError, AttributeError, csv.Error) as error:
        raise AesIseError(f"{path} is not a table from 'aes-ise bench --csv': {error!r}") from None
    if not rows:
        raise AesIseError(f"{path} has no rows")
    return rows, list(records[0])


def read_csv(path: Path) -> list[Row]:
    return read_table(path)[0]
