"""A run beside an earlier one's JSON report."""

import json
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from aes_ise.errors import AesIseError
from aes_ise.executables.demangle import demangled
from aes_ise.profiling.profiles import HARMLESS_NOTES
from aes_ise.profiling.results import Profile
from aes_ise.reports.columns import Cell, columns
from aes_ise.reports.data import as_json
from aes_ise.timing.models import MODELS, Model

MOST_FUNCTION_ROWS = 30
CYCLES, BYTES, STACK = "cycles", "code and read-only bytes", "peak stack bytes"
# A report from before a setting existed was made with the model's usual value.
ADDED_SETTINGS = ("memory", "unit_count")
KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


@dataclass(frozen=True)
class Figures:
    cpu: str
    model: dict[str, object]
    status: int
    ending: str | None
    totals: dict[str, int]
    own_cycles: Counter[str]


def _take(document: object, key: str, kind: type) -> Any:  # noqa: ANN401 - as `kind` says
    if not isinstance(document, dict) or key not in document:
        raise ValueError(f"'{key}' is missing")
    value = document[key]
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**64):
        raise ValueError(f"'{key}' is not {KINDS[kind]}")
    return value


def _figures(document: object) -> Figures:
    totals = {key: _take(document, key, int) for key in (CYCLES, "instructions")}
    sizes = _take(document, "sizes", dict)
    totals[BYTES] = _take(sizes, "code", int) + _take(sizes, "read_only", int)
    totals[STACK] = _take(document, "stack_bytes", int)
    own_cycles: Counter[str] = Counter()
    functions = _take(document, "functions", list)
    # An older report has C++ names as the linker does.
    readable = demangled(_take(function, "name", str) for function in functions)
    for function in functions:
        own_cycles[readable.get(function["name"], function["name"])] += _take(function, CYCLES, int)
    endings = (str(note) for note in _take(document, "notes", list) if note not in HARMLESS_NOTES)
    facts = _take(document, "cpu", str), _take(document, "model", dict)
    return Figures(*facts, _take(document, "status", int), next(endings, None), totals, own_cycles)


def _model_difference(old: Figures, model: Model) -> str | None:
    if old.cpu != model.name:
        return f"its CPU is {old.cpu}, and this run's is {model.name}"
    usual, new = MODELS[model.name].settings(), model.settings()
    settings = {key: usual[key] for key in ADDED_SETTINGS if key in usual} | old.model
    for key in sorted(settings.keys() | new.keys()):
        if settings.get(key) != new.get(key):
            values = (json.dumps(each.get(key)) for each in (settings, new))
            return "its {} is {}, and this run's is {}".format(key.replace("_", "-"), *values)
    return None


def load_baseline(path: Path, model: Model) -> Figures:
    refusal = f"{path} is not a report from 'aes-ise profile --json'"
    try:
        old = _figures(json.loads(path.read_bytes()))
        difference = _model_difference(old, model)
    except json.JSONDecodeError as error:
        raise AesIseError(f"{refusal}: line {error.lineno}: {error.msg}") from None
    except RecursionError:
        raise AesIseError(f"{refusal}: it is nested too deeply") from None
    except ValueError as error:
        raise AesIseError(f"{refusal}: {error}") from None
    if old.status and old.ending:
        raise AesIseError(f"the baseline {path} is of a run that did not finish: {old.ending}")
    if difference:
        raise AesIseError(f"the baseline {path} is of another model: {difference}")
    return old


def _row(name: str, old: int, new: int) -> list[Cell]:
    relative = f"{100 * (new - old) / old:+.2f}%" if old else "new" if new else ""
    return [old, new, f"{new - old:+,}", relative, name]


class Comparison:
    def __init__(self, old: Figures, profile: Profile) -> None:
        if old.status and not profile.status:
            raise AesIseError(f"the baseline is of a run that failed, with status {old.status}")
        self._old = old
        self._new = _figures(json.loads(as_json(profile)))

    def as_table(self) -> str:
        old, new = self._old, self._new
        headings = ["baseline", "now", "change", ""]
        totals = [_row(name, value, new.totals[name]) for name, value in old.totals.items()]
        text = columns([*headings, "whole program"], totals)

        before, after = old.own_cycles, new.own_cycles
        changed = [name for name in {*before, *after} if before[name] != after[name]]
        changed.sort(key=lambda name: (-abs(after[name] - before[name]), name))
        rows = [_row(name, before[name], after[name]) for name in changed[:MOST_FUNCTION_ROWS]]
        if rows:
            text += "\n" + columns([*headings, "own cycles of"], rows)
        return text + (f"and {len(changed) - len(rows)} more\n" if changed[len(rows) :] else "")

    def regressions(self, percent: Fraction | None, stack_percent: Fraction | None) -> list[str]:
        found = []
        for name, allowed in {CYCLES: percent, BYTES: percent, STACK: stack_percent}.items():
            old, new = self._old.totals[name], self._new.totals[name]
            if allowed is not None and 100 * (new - old) > allowed * old:
                found.append(
                    f"{name} rose from {old:,} to {new:,}, "
                    f"which is over the threshold of {float(allowed):g}%"
                )
        return found
