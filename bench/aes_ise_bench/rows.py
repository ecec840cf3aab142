"""One measurement, and files of them.  The field names are the JSON keys and CSV columns."""

import csv
import json
from dataclasses import asdict, astuple, dataclass, fields
from pathlib import Path
from typing import Any, TextIO

from aes_ise.errors import AesIseError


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

    def __str__(self) -> str:
        return " ".join(str(part) for part in astuple(self) if part and part != Case.via)


@dataclass(frozen=True)
class Row:
    case: Case
    units: str
    constant_time: bool
    message_bytes: int
    instructions: int
    cycles: int
    cycles_per_block: float
    cycles_per_byte: float | None
    code_bytes: int
    data_bytes: int
    call_bytes: int
    """Code and data that the measured call alone refers to, so without key setting."""
    ram_bytes: int
    gates: int | None
    flags: str
    speedup: float | None = None

    @property
    def bytes(self) -> int:
        return self.code_bytes + self.data_bytes

    def flattened(self) -> dict[str, Any]:
        record = asdict(self)
        case = record.pop("case")
        # A new column goes last, so that the others keep their places.
        via = case.pop("via")
        return {**case, **record, "via": via}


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


def read_csv(path: Path) -> list[Row]:
    def take(record: dict[str, str], cls: type) -> Record:
        return {f.name: _parse(record[f.name], f.type) for f in fields(cls) if f.name != "case"}

    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            # The first version of the format has no such column.
            records = [{"via": Case.via, **record} for record in csv.DictReader(file)]
        rows = [Row(Case(**take(record, Case)), **take(record, Row)) for record in records]
    except (KeyError, ValueError, TypeError, AttributeError, csv.Error) as error:
        raise AesIseError(f"{path} is not a table from 'aes-ise bench --csv': {error!r}") from None
    if not rows:
        raise AesIseError(f"{path} has no rows")
    return rows
