"""What each row must keep to, by itself and among the others."""

import re
from collections.abc import Sequence
from functools import cache

from aes_ise_extension.host import TOP
from aes_ise_extension.table import Extension, Named, Row, raw_rows, values_of

MOST_CYCLES = 1000
LONGEST_NAME = 24
# __AES_ISE_BUILTINS__ has a meaning already.
RESERVED_UNITS = ("all", "none", "builtins")


@cache
def _ops(form: str, only_for_users: bool) -> list[int]:
    slots, first_r = values_of(["AES_ISE_SLOTS", "AES_ISE_SLOT(AES_ISE_FORM_R, 0)"])
    of_form = range(first_r, slots) if form == "R" else range(first_r)
    for_users = values_of([f"AES_ISE_IS_USERS_SLOT({slot})" for slot in of_form])
    return [op for op, is_for_users in enumerate(for_users) if is_for_users or not only_for_users]


def _check_names(named: Named) -> None:
    for what, name in ("name", named.name), ("unit", named.unit):
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or len(name) > LONGEST_NAME:
            raise named.mistake(
                f"its {what} must be a small letter, and then at most {LONGEST_NAME - 1} small "
                "letters, digits and underscores"
            )
    if named.unit in RESERVED_UNITS:
        raise named.mistake(f"a unit cannot be called '{named.unit}'")


def _check_row(row: Row, is_added: bool) -> None:
    _check_names(row)
    ops = _ops(row.form, is_added)
    if row.op not in ops:
        whose = "of an extension " * is_added
        raise row.mistake(f"{row.form} ops {whose}are {ops[0]} to {ops[-1]}, and not {row.op}")
    most = (7 if row.form == "R" else 31) * row.has("HAS_IMM")
    if not 0 <= row.imm_mask <= most:
        limit = f"at most {most:#x}" if most else "0"
        raise row.mistake(f"the immediate bits of shape {row.shape} must be {limit}")
    if row.has("READS_PAIRS") and not row.imm_mask & 1:
        raise row.mistake("bit 0 of its immediate must be legal, since it chooses the word of rd")
    if not 1 <= row.latency <= MOST_CYCLES:
        raise row.mistake(f"its latency must be from 1 to {MOST_CYCLES}")
    if not row.has("WRITES_RD") and not row.is_stateful:
        raise row.mistake(f"shape {row.shape} has no result, so the row must be STATEFUL")


def _check_clashes(tables: Sequence[Extension]) -> None:
    aliases = raw_rows(TOP / "isa/aes_ise/aliases.def", ["AES_ISE_ALIAS"])
    names = {fields[0]: place for place, _, fields in aliases}
    ops: dict[tuple[str, int], Row] = {}
    units: dict[str, Row] = {}
    every = [row for table in tables for row in table.rows]
    for table in tables:
        for row in table.rows:
            if row.name in names:
                raise row.mistake(f"the name is taken by {names[row.name]}")
            if other := units.get(row.unit):
                raise row.mistake(f"the unit {row.unit} belongs to {other.place}")
            if other := ops.get((row.form, row.op)):
                free = {*_ops(row.form, True)} - {r.op for r in every if r.form == row.form}
                advice = f"op {min(free)} is free" if free else "none is free"
                taken = f"{row.form} op {row.op} is taken by {other.name} at {other.place}"
                raise row.mistake(f"{taken}; {advice}")
            names[row.name], ops[row.form, row.op] = row.place, row
        units |= {row.unit: row for row in reversed(table.rows)}
    (most,) = values_of(["AES_ISE_MOST_ROWS"])
    if len(every) > most:
        raise every[most].mistake(f"a toolchain has room for {most} rows in all")


def _check_states(extensions: Sequence[Extension]) -> None:
    places: dict[str, str] = {}
    for extension in extensions:
        for state in extension.states:
            _check_names(state)
            if state.name in places:
                raise state.mistake(f"the name is taken by {places[state.name]}")
            places[state.name] = state.place
            if not any(row.unit == state.unit and row.is_stateful for row in extension.rows):
                raise state.mistake(f"this file has no STATEFUL row of a unit {state.unit}")
            if state.words < 1:
                raise state.mistake("it needs at least one word")


def check(built_in: Extension, extensions: Sequence[Extension]) -> None:
    for table in built_in, *extensions:
        for row in table.rows:
            _check_row(row, table is not built_in)
    _check_clashes([built_in, *extensions])
    _check_states(extensions)
