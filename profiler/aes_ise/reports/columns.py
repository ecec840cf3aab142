"""Plain aligned tables, which read the same in a terminal, a file and a diff."""

from collections.abc import Sequence

from aes_ise.reports.escaping import printable

Cell = int | str


def columns(headings: Sequence[str], rows: Sequence[Sequence[Cell]], text_columns: int = 1) -> str:
    """The last `text_columns` are aligned left, so that a long name pushes no number aside."""
    cells = [
        [f"{cell:,}" if isinstance(cell, int) else printable(cell) for cell in row] for row in rows
    ]
    cells.insert(0, list(headings))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    first_text = len(headings) - text_columns
    lines = (
        "  ".join(
            cell.rjust(width) if index < first_text else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in cells
    )
    return "".join(line.rstrip() + "\n" for line in lines)


def counts_in_line(counts: dict[str, int], most: int | None = None) -> str:
    items = [f"{name} {count:,}" for name, count in counts.items()]
    return ", ".join(items[:most] + (["..."] if most and len(items) > most else []))


def share(part: int, whole: int) -> str:
    return f"{100 * part / (whole or 1):.1f}%"
