"""Tables for the terminal and for Markdown."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import rich.box
import rich.table
from rich.console import Console, JustifyMethod

from aes_ise.reports.escaping import for_markdown, printable
from aes_ise_bench.operations import OPERATIONS
from aes_ise_bench.plots import Point
from aes_ise_bench.rows import Row

Cell = str | int | float | None

GAP = 2
WIDEST_TEXT = 24


class Quoted(str):
    """A user's words, in which Markdown must find no meaning."""


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[Cell]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    key_columns: int = 1
    """How many columns at the left tell the rows apart."""
    fold_before: str = ""
    """The heading at which it is best cut, if it is too wide."""

    def texts(self) -> list[list[str]]:
        return [[_text(cell) for cell in row] for row in self.rows]

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], int | float) for row in self.rows)

    def markdown(self) -> str:
        rule = ["--:" if self.is_numeric(i) else "---" for i in range(len(self.header))]
        texts = [
            [for_markdown(c) if isinstance(c, Quoted) else _text(c) for c in row]
            for row in self.rows
        ]
        lines = [f"| {' | '.join(row)} |" for row in (self.header, rule, *texts)]
        return "\n\n".join(["\n".join(lines), *self.notes]) + "\n"


def _text(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:,.1f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return printable(cell or "")


def _width(table: Table, column: int) -> int:
    """A heading, or a long text, wraps between its words. A figure never does."""
    cells = [row[column] for row in table.texts()]
    words = [word for text in (table.header[column], *cells) for word in text.split()]
    return max(min(max(len(cell) for cell in cells), WIDEST_TEXT), max(len(word) for word in words))


def _folded(table: Table, width: int) -> list[list[int]]:
    """The columns that say something, in parts that each fit and each start with the keys."""
    keys = list(range(table.key_columns))
    others = range(table.key_columns, len(table.header))
    filled = [column for column in others if any(row[column] for row in table.texts())]

    def fits(columns: list[int]) -> bool:
        return sum(_width(table, column) + GAP for column in columns) - GAP <= width

    parts = [keys.copy()]
    for column in filled:
        is_cut = table.header[column] == table.fold_before and not fits(keys + filled)
        if parts[-1] != keys and (is_cut or not fits([*parts[-1], column])):
            parts.append(keys.copy())
        parts[-1].append(column)
    return parts


def for_terminal(tables: Iterable[Table]) -> str:
    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as text:
        _show(console, tables)
    return text.get()


def _show(console: Console, tables: Iterable[Table]) -> None:
    for table in tables:
        console.print(printable(table.title), style="bold")
        for columns in _folded(table, console.width):
            # The box's own divider is one space of the gap.
            padding = (0, GAP - 1, 0, 0)
            grid = rich.table.Table(
                box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=padding
            )
            for i in columns:
                justify: JustifyMethod = "right" if table.is_numeric(i) else "left"
                width = _width(table, i)
                grid.add_column(table.header[i], justify=justify, width=width, overflow="fold")
            for row in table.texts():
                grid.add_row(*(row[i] for i in columns))
            console.print(grid, "")
        for note in table.notes:
            console.print(note, end="\n\n")


def title_of(row: Row) -> str:
    case = row.case
    parts = [f"{case.operation} on {case.system or case.cpu}", f"{case.key_bits}-bit key"]
    if not OPERATIONS[case.operation].is_key_expansion:
        parts.append(f"{case.message_bytes:,} bytes")
    if case.model.unit_count and "--unit-count" not in case.options:
        parts.append("one copy of the units")
    return ", ".join(parts + case.conditions())


def grouped(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[title_of(row)].append(row)
    return groups


def label_of(row: Row) -> str:
    return "+".join(filter(None, (row.case.backend, row.case.hash)))


HARDWARE_NOTE = (
    "The clock is the slower of the core's and the units'. Energy is that of the units, plus"
    " --core-energy in every cycle, and is good for ratios only."
)
UNSYNTHESISED_NOTE = (
    "A row without a clock has units whose figures are not installed. --synth measures them, if"
    " the Verilog has a form with the timing that was asked for."
)


def hardware_cells(period_ns: float | None, ns: float | None, pj: float | None) -> list[Cell]:
    """The clock, the time, and the energy in nJ."""
    if period_ns is None or ns is None:
        return [None, None, None]
    return [f"{period_ns:.2f}", round(ns), None if pj is None else pj / 1000]


def hardware_notes(periods: Iterable[float | None]) -> list[str]:
    return [HARDWARE_NOTE, *[UNSYNTHESISED_NOTE] * (None in periods)]


def _cells(row: Row) -> list[Cell]:
    is_message = OPERATIONS[row.case.operation].lengths is not None
    return [
        *(label_of(row), row.flags or row.case.build, "yes" if row.constant_time else "no"),
        *(row.cycles, row.per_block if is_message else None, row.cycles_per_byte),
        *(row.fixed_cycles, row.speedup, row.code_bytes, row.data_bytes, row.ram_bytes, row.gates),
        *hardware_cells(row.period_ns, row.ns_per_block or row.ns, row.pj_per_block or row.pj),
    ]


def result_tables(rows: list[Row]) -> list[Table]:
    header = ["back end", "build", "const. time", "cycles", "per block", "per byte", "fixed cost"]
    header += ["speed up", "code", "data", "RAM", "gates", "clock, ns", "ns per block"]
    header += ["nJ per block"]
    tables = [
        Table(title, header, [_cells(row) for row in group], key_columns=2, fold_before="code")
        for title, group in grouped(rows).items()
    ]
    tables[-1].notes = [
        "Every result was checked. The speed-up is against the compact back end; for DES and IDEA,"
        " against the fastest without units; and for a port, against the library's own AES at its"
        " fastest. The fixed cost is the cycles that a message takes whatever its length. Code,"
        " data and RAM are bytes, key setting included.",
        *hardware_notes(row.period_ns for row in rows),
    ]
    return tables


def panels(rows: Iterable[Row], by_area: bool, in_time: bool = False) -> dict[str, list[Point]]:
    def series(row: Row) -> str:
        timing = "constant-time" if row.constant_time else "table look-ups"
        return "peer" if row.flags else f"{row.case.build} build, {timing}"

    def point(row: Row) -> Point:
        # An empty message has no blocks, so it counts as one.
        y = (row.ns_per_block or row.ns) if in_time else (row.cycles_per_block or row.cycles)
        return Point(label_of(row), series(row), row.gates if by_area else row.bytes, y)

    return {title: list(map(point, group)) for title, group in grouped(rows).items()}
