"""One measurement, and files of them.  The field names are the JSON keys and CSV columns."""

import csv
import io
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from aes_ise.reports.escaping import for_spreadsheet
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


def as_json(records: list[Record]) -> str:
    return json.dumps({"results": records}, indent=1) + "\n"


def as_csv(records: list[Record]) -> str:
    """Only a program's name and note can hold a user's words."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]), lineterminator="\n")
    writer.writeheader()
    for record in records:
        writer.writerow(
            record | {key: for_spreadsheet(record[key]) for key in {"note", "program"} & {*record}}
        )
    return text.getvalue()
