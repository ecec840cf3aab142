"""The results of the t-test and of the attack, as text and as JSON."""

import math
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from aes_ise.executables.elf import Program
from aes_ise.executables.places import Places
from aes_ise.power.cpa import MOST_INSTRUCTIONS, Attack
from aes_ise.power.t_test import THRESHOLD, TTest
from aes_ise.reports.columns import Cell, columns

FORMAT_VERSION = 1
MOST_LEAKS_SHOWN = 20
# Chance takes a point this far less than once in a billion tries.
BEYOND_CHANCE = 6.2


class Report(NamedTuple):
    text: str
    data: dict[str, Any]


def _heading(program: Program, traces: int, path: list[int]) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "program": str(program.path),
        "traces": traces,
        "instructions": len(path),
    }


def _instruction(places: Places, path: list[int], index: int) -> dict[str, Any]:
    address = path[index]
    frame = asdict(places.frames(address)[0])
    return {"index": index, **frame, "instruction": places.assembly(address)}


def _where(program: Program, instruction: dict[str, Any]) -> str:
    source = f" ({instruction['file']}:{instruction['line']})" if instruction["file"] else ""
    place = program.symbols.describe(instruction["address"])
    return f"{place}: {instruction['instruction']}{source}"


def _peak(leak: dict[str, Any]) -> float:
    return float(max(map(abs, leak["t"].values())))


def _leak_table(program: Program, leaks: list[dict[str, Any]]) -> str:
    """An instruction in a loop is shown once, where it is at its worst."""
    worst: dict[int, dict[str, Any]] = {}
    for leak in sorted(leaks, key=_peak, reverse=True):
        worst.setdefault(leak["address"], leak)
    rows: list[list[Cell]] = [
        [f"{_peak(leak):.1f}", leak["index"], ",".join(leak["t"]), _where(program, leak)]
        for leak in list(worst.values())[:MOST_LEAKS_SHOWN]
    ]
    text = columns(["|t|", "point", "models", "instruction"], rows, text_columns=2)
    if len(worst) > len(rows):
        text += f"and {len(worst) - len(rows):,} more instructions, which --json lists\n"
    return text


def _verdict(test: TTest, leaks: list[dict[str, Any]]) -> str:
    extent = f"{len(test.path):,} points in {test.traces:,} traces"
    if not leaks:
        return (
            f"No leak found: |t| is below {THRESHOLD} at all {extent}.\n"
            "A simulated trace is evidence, not a measurement of silicon.\n"
        )
    text = f"Leak: |t| reaches {THRESHOLD} at {len(leaks):,} of {extent}.\n"
    if np.abs(test.t).max() < BEYOND_CHANCE:
        chance = 1 - math.erf(THRESHOLD / math.sqrt(2)) ** np.count_nonzero(test.t)
        text += (
            f"Chance alone does that in about {chance:.1%} of such tests. "
            "A real leak stays at its point with another --seed.\n"
        )
    return text


def t_test_report(program: Program, test: TTest) -> Report:
    size = np.abs(test.t)
    leaking = size >= THRESHOLD
    points = np.flatnonzero(leaking.any(axis=1)).tolist()
    places = Places(program, (test.path[point] for point in points))
    leaks = [
        _instruction(places, test.path, point)
        | {"t": {test.models[m]: float(test.t[point, m]) for m in np.flatnonzero(leaking[point])}}
        for point in points
    ]
    models = {
        name: {"highest_t": float(size[:, m].max()), "leaking_points": int(leaking[:, m].sum())}
        for m, name in enumerate(test.models)
    }
    rows: list[list[Cell]] = [
        [f"{model['highest_t']:.1f}", int(model["leaking_points"]), name]
        for name, model in models.items()
    ]
    parts = [columns(["highest |t|", "leaking points", "model"], rows)]
    parts += [_leak_table(program, leaks)] if leaks else []
    data = {"threshold": THRESHOLD, "models": models, "leaks": leaks}
    return Report(
        "\n".join([*parts, _verdict(test, leaks)]), _heading(program, test.traces, test.path) | data
    )


def attack_report(program: Program, attack: Attack) -> Report:
    looks = attack.looks[attack.traces]
    places = Places(program, (attack.path[look.instruction] for look in looks))
    key_bytes: list[dict[str, Any]] = [
        {
            "key": attack.key[byte],
            "guess": look.guess,
            "rank": look.rank,
            "correlation": look.correlation,
            "traces_to_recover": attack.traces_to_recover(byte),
            "at": _instruction(places, attack.path, look.instruction),
        }
        for byte, look in enumerate(looks)
    ]
    rows: list[list[Cell]] = [
        [
            byte,
            f"{each['key']:02x}",
            f"{each['guess']:02x}",
            each["rank"],
            each["traces_to_recover"] or "-",
            f"{each['correlation']:.2f}",
            _where(program, each["at"]),
        ]
        for byte, each in enumerate(key_bytes)
    ]
    text = columns(["byte", "key", "guess", "rank", "traces", "correlation", "instruction"], rows)
    needed = [each["traces_to_recover"] for each in key_bytes if each["traces_to_recover"]]
    whole = max(needed) if len(needed) == len(looks) else None
    if whole:
        text += f"\nAll {len(looks)} bytes are recovered with {whole:,} traces.\n"
    else:
        text += (
            f"\n{len(needed)} of {len(looks)} bytes are recovered with {attack.traces:,} traces. "
            "Another attack may do better; only the t-test looks for every first-order leak.\n"
        )
    if len(attack.path) > MOST_INSTRUCTIONS:
        text += f"The attack saw only the first {MOST_INSTRUCTIONS:,} instructions of each trace.\n"
    data = {"traces_to_recover": whole, "key_bytes": key_bytes}
    return Report(text, _heading(program, attack.traces, attack.path) | data)
