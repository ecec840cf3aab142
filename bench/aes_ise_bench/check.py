"""A saved table against fresh measurements."""

import operator
from dataclasses import fields

from aes_ise_bench.rows import Row

COSTS = ("cycles", "code_bytes", "data_bytes", "ram_bytes")
FIGURES = tuple(field.name for field in fields(Row) if field.name != "case")


def findings(saved: list[Row], measured: list[Row], exact: bool) -> list[str]:
    """A line for each saved row that now costs more or, if `exact`, differs in any way."""
    columns, has_changed = (FIGURES, operator.ne) if exact else (COSTS, operator.lt)
    fresh = {row.case: row for row in measured}
    lines = []
    for old in saved:
        changes = [
            f"{name} {getattr(old, name)} -> {getattr(fresh[old.case], name)}"
            for name in columns
            if has_changed(getattr(old, name), getattr(fresh[old.case], name))
        ]
        if changes:
            lines.append(f"{old.case}: {', '.join(changes)}")
    return lines
