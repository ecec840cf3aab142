"""Reads a table from `aes-ise bench --csv`, also after a spreadsheet has saved it again."""

import csv
import io
import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from aes_ise.errors import AesIseError
from aes_ise.timing.models import MODELS
from aes_ise_bench.operations import OPERATIONS
from aes_ise_bench.rows import ADDED_COLUMNS, COLUMNS, Case, Row
from aes_ise_bench.selection import exists

DELIMITERS = ",;\t"
TYPES = {field.name: field.type for field in (*fields(Case), *fields(Row)) if field.name != "case"}
# A compiler tells -Os from -OS.
KEEPS_CASE = ("flags",)


@dataclass(frozen=True)
class SavedTable:
    rows: list[Row]
    columns: list[str]
    """An older table lacks some."""


def _number(text: str, is_whole: bool, delimiter: str) -> float:
    """A whole number may have two decimal zeros, but three could be thousands."""
    written = text if delimiter == "," else text.replace(",", ".")
    if is_whole and (match := re.fullmatch(r"(-?[0-9]{1,18})(\.00?)?", written)):
        return int(match[1])
    if not is_whole and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?", written):
        return float(written)
    kind = "a whole number" if is_whole else "a number"
    raise ValueError(f"is not {kind}" + " without separators" * bool(re.search(r"\d\W\d{3}", text)))


def _value(column: str, text: str, delimiter: str) -> Any:  # noqa: ANN401 - as TYPES says
    kind = TYPES[column]
    try:
        if kind is str:
            # A spreadsheet needs the apostrophe to take an option for text.
            return (text if column in KEEPS_CASE else text.lower()).removeprefix("'")
        if kind is bool and text.lower() not in ("true", "false", "1", "0"):
            raise ValueError("is not true or false")
        if kind is bool:
            return text.lower() in ("true", "1")
        if not text and kind is not int:
            return None
        return _number(text, kind in (int, int | None), delimiter)
    except ValueError as error:
        raise AesIseError(f"{column} '{text}' {error}") from None


def _require_case(case: Case) -> None:
    for column, known in ("cpu", MODELS), ("operation", OPERATIONS):
        if getattr(case, column) not in known:
            raise AesIseError(f"unknown {column} '{getattr(case, column)}'")
    if not exists(case):
        raise AesIseError(f"there is no such benchmark as '{case}'")
    if not case.model.has_caches and case.cold:
        raise AesIseError("it is cold, but has no caches")


def _row(header: list[str], cells: list[str], delimiter: str) -> Row:
    if any(cells[len(header) :]):
        raise AesIseError(f"it has {len(cells)} cells, and the header has {len(header)}")
    # A spreadsheet may drop empty cells at the end.
    texts = dict(zip(header, cells + [""] * len(header), strict=False))
    values = {name: _value(name, texts[name], delimiter) for name in TYPES if name in texts}
    case = Case(**{f.name: values.pop(f.name) for f in fields(Case) if f.name in values})
    _require_case(case)
    return Row(case, **values)


def _header(cells: list[str]) -> list[str]:
    header = [cell.lower() for cell in cells]
    if missing := [name for name in COLUMNS if name not in (*header, *ADDED_COLUMNS)]:
        raise AesIseError(f"the header lacks {', '.join(missing)}")
    if repeated := [name for name in COLUMNS if header.count(name) > 1]:
        raise AesIseError(f"the header repeats {', '.join(repeated)}")
    # Without one of these, each row would quietly be measured under other conditions.
    latest = max(COLUMNS.index(name) for name in header if name in COLUMNS)
    conditions = (field.name for field in fields(Case))
    if missing := [name for name in conditions if name in COLUMNS[:latest] and name not in header]:
        raise AesIseError(f"the header has {COLUMNS[latest]}, but lacks {', '.join(missing)}")
    return header


def _read(path: Path, text: str, delimiter: str) -> SavedTable | None:
    """None if no line is a header with this delimiter.  A title may stand above the header."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    header: list[str] = []
    rows = []
    try:
        for cells in ([cell.strip() for cell in line] for line in reader):
            if header and any(cells):
                rows.append(_row(header, cells, delimiter))
            elif sum(cell.lower() in COLUMNS for cell in cells) > 1:
                header = _header(cells)
            elif any(cell.lower() in MODELS for cell in cells):
                raise AesIseError("this row has no header above it")
    except (AesIseError, csv.Error) as error:
        raise AesIseError(f"{path}: line {reader.line_num}: {error}") from None
    return SavedTable(rows, header) if header else None


def read_table(path: Path) -> SavedTable:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise AesIseError(
            f"{path}: line {line} is not UTF-8; save the table as CSV UTF-8"
        ) from None
    table = next(filter(None, (_read(path, text, each) for each in DELIMITERS)), None)
    if not table:
        raise AesIseError(
            f"{path} is not a table from 'aes-ise bench --csv': no line is its header"
        )
    if not table.rows:
        raise AesIseError(f"{path} has no rows")
    return table
