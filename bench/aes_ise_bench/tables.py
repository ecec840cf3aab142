"""Tables for the terminal and for Markdown."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import rich.box
import rich.table
from rich.console import Console

from aes_ise_bench.operations import OPERATIONS
from aes_ise_bench.plots import Point
from aes_ise_bench.routes import DIRECT
from aes_ise_bench.rows import Row

Cell = str | int | float | None


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[Cell]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def texts(self) -> list[list[str]]:
        return [[_text(cell) for cell in row] for row in self.rows]

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], int | float) for row in self.rows)

    def markdown(self) -> str:
        rule = ["--:" if self.is_numeric(i) else "---" for i in range(len(self.header))]
        lines = [f"| {' | '.join(row)} |" for row in (self.header, rule, *self.texts())]
        return "\n\n".join(["\n".join(lines), *self.notes]) + "\n"


def _text(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:,.1f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return cell or ""


def show(tables: Iterable[Table]) -> None:
    # A narrow terminal wraps the lines; squeezing the columns would cut figures off.
    console = Console(file=sys.stdout, width=240, markup=False, highlight=False)
    for table in tables:
        grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1))
        for i, heading in enumerate(table.header):
            grid.add_column(heading, justify="right" if table.is_numeric(i) else "left")
        for row in table.texts():
            grid.add_row(*row)
        console.print(table.title, style="bold")
        console.print(grid)
        console.print("\n".join([*table.notes, ""]), soft_wrap=True)


def title_of(row: Row) -> str:
    case, operation = row.case, OPERATIONS[row.case.operation]
    parts = [f"{case.operation} on {case.cpu}", f"{case.key_bits}-bit key"]
    if not operation.is_key_expansion:
        parts.append(f"{row.message_bytes:,} bytes")
    if case.offset:
        parts.append(f"offset {case.offset}")
    if case.via != DIRECT:
        parts.append(f"via {case.via}")
    return ", ".join(parts)


def grouped(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[title_of(row)].append(row)
    return groups


def label_of(row: Row) -> str:
    return "+".join(filter(None, (row.case.backend, row.case.hash)))


def result_tables(rows: Iterable[Row]) -> list[Table]:
    header = ["back end", "build", "const. time", "cycles", "per block", "per byte", "speed-up"]
    header += ["code", "data", "RAM", "gates"]
    tables = [
        Table(
            title,
            header,
            [
                [
                    *(label_of(row), row.flags or row.case.build),
                    "yes" if row.constant_time else "no",
                    *(row.cycles, round(row.cycles_per_block), row.cycles_per_byte, row.speedup),
                    *(row.code_bytes, row.data_bytes, row.ram_bytes, row.gates),
                ]
                for row in group
            ],
        )
        for title, group in grouped(rows).items()
    ]
    tables[-1].notes = [
        "Every result was checked. Speed-up is against the compact back end; for DES and IDEA,"
        " the fastest without units; and for a port, the library's stock AES. Code, data and RAM"
        " are bytes, key setting included."
    ]
    return tables


def panels(rows: Iterable[Row], by_area: bool) -> dict[str, list[Point]]:
    """Area does not depend on the build, so that plot has only speed builds, if there are any."""
    rows = list(rows)
    if by_area:
        rows = [row for row in rows if row.case.build == "speed"] or rows

    def series(row: Row) -> str:
        timing = "constant-time" if row.constant_time else "table look-ups"
        return "peer" if row.flags else timing if by_area else f"{row.case.build} build"

    return {
        title: [
            Point(label_of(row), series(row), x, row.cycles_per_block)
            for row in group
            if (x := row.gates if by_area else row.bytes) is not None
        ]
        for title, group in grouped(rows).items()
    }
