"""A saved table against fresh measurements."""

import operator
from collections.abc import Collection
from dataclasses import fields

from aes_ise_bench.rows import Case, Row

COSTS = ("cycles", "code_bytes", "data_bytes", "ram_bytes")
FIGURES = tuple(field.name for field in fields(Row) if field.name != "case")


def findings(
    saved: list[Row], columns: Collection[str], fresh: dict[Case, Row], exact: bool
) -> list[str]:
    """A line for each saved row that now costs more or, if `exact`, differs in one of `columns`."""
    names, has_changed = (FIGURES, operator.ne) if exact else (COSTS, operator.lt)
    lines = []
    for old in saved:
        changes = [
            f"{name} {getattr(old, name)} -> {getattr(fresh[old.case], name)}"
            for name in names
            if name in columns and has_changed(getattr(old, name), getattr(fresh[old.case], name))
        ]
        if changes:
            lines.append(f"{old.case}: {', '.join(changes)}")
    return lines
