"""A run beside an earlier one's JSON report."""

import json
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from aes_ise.errors import AesIseError
from aes_ise.executables.demangle import demangled
from aes_ise.profiling.results import Profile
from aes_ise.reports.columns import Cell, columns
from aes_ise.reports.data import as_json

MOST_FUNCTION_ROWS = 30
JUDGED = ("cycles", "code and read-only bytes")


@dataclass(frozen=True)
class Figures:
    cpu: str
    model: object
    totals: dict[str, int]
    own_cycles: Counter[str]


def _count(value: object) -> int:
    if not isinstance(value, int):
        raise TypeError
    return value


def _figures(document: dict[str, Any]) -> Figures:
    totals = {key: _count(document[key]) for key in ("cycles", "instructions")}
    if "sizes" in document:
        sizes = document["sizes"]
        totals["code and read-only bytes"] = _count(sizes["code"] + sizes["read_only"])
    if "stack_bytes" in document:
        totals["peak stack bytes"] = _count(document["stack_bytes"])
    own_cycles: Counter[str] = Counter()
    # An older report has C++ names as the linker does.
    readable = demangled(str(function["name"]) for function in document["functions"])
    for function in document["functions"]:
        name = str(function["name"])
        own_cycles[readable.get(name, name)] += _count(function["cycles"])
    return Figures(str(document["cpu"]), document.get("model"), totals, own_cycles)


def load_baseline(path: Path) -> Figures:
    try:
        return _figures(json.loads(path.read_bytes()))
    except (ValueError, KeyError, TypeError):
        raise AesIseError(f"{path} is not a report from 'aes-ise profile --json'") from None


def _row(name: str, old: int, new: int) -> list[Cell]:
    relative = f"{100 * (new - old) / old:+.2f}%" if old else "new" if new else ""
    return [old, new, f"{new - old:+,}", relative, name]


class Comparison:
    def __init__(self, old: Figures, profile: Profile) -> None:
        self._old = old
        self._new = _figures(json.loads(as_json(profile)))

    def as_table(self) -> str:
        old, new = self._old, self._new
        headings = ["baseline", "now", "change", ""]
        totals = [_row(name, value, new.totals[name]) for name, value in old.totals.items()]
        text = columns([*headings, "whole program"], totals)
        if old.cpu != new.cpu or old.model not in (None, new.model):
            text += f"The baseline's model differs: {old.cpu} {json.dumps(old.model)}\n"

        before, after = old.own_cycles, new.own_cycles
        changed = [name for name in {*before, *after} if before[name] != after[name]]
        changed.sort(key=lambda name: (-abs(after[name] - before[name]), name))
        rows = [_row(name, before[name], after[name]) for name in changed[:MOST_FUNCTION_ROWS]]
        if rows:
            text += "\n" + columns([*headings, "own cycles of"], rows)
        return text + (f"and {len(changed) - len(rows)} more\n" if changed[len(rows) :] else "")

    def regressions(self, percent: Fraction) -> list[str]:
        found = []
        for name, old in self._old.totals.items():
            new = self._new.totals[name]
            if name in JUDGED and 100 * (new - old) > percent * old:
                found.append(
                    f"{name} rose from {old:,} to {new:,}, "
                    f"which is over the threshold of {float(percent):g}%"
                )
        return found
