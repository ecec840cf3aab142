"""What the prefix has to measure: its back ends and hashes, and the area of their units."""

import ast
import csv
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from aes_ise import prefix
from aes_ise.units import parse_units
from aes_ise_bench.jobs import run_tool
from aes_ise_bench.operations import LEGACY_KEY_BITS

ARCHS = ("sparc", "mips")
BASELINES = {"aes": "compact", "des": "table", "des3": "table", "idea": "mul"}
BASELINE_HASHES = ("table", "nomul")


@dataclass(frozen=True)
class Backend:
    cipher: str
    name: str
    units: frozenset[str]
    constant_time: bool
    stateful: bool
    floors: tuple[int, ...] = ()
    """Instructions for an AES-128 block: SPARC encrypt and decrypt, then the same for MIPS."""


@dataclass(frozen=True)
class Ghash:
    name: str
    units: frozenset[str]
    constant_time: bool


def installed_archs() -> list[str]:
    return [arch for arch in ARCHS if (prefix.root() / f"bin/{arch}-elf-gcc").exists()]


def _rows(source: str, *options: str) -> list[tuple[Any, ...]]:
    """Reads a table of libaes's as C does. The source turns each row into a tuple and a comma."""
    gcc = prefix.tool(f"{(installed_archs() or ARCHS)[0]}-elf-gcc")
    return list(ast.literal_eval(f"[{run_tool(gcc, *options, '-E', '-P', '-', stdin=source)}]"))


def _listed(macro: str, header: str) -> list[tuple[Any, ...]]:
    return _rows(f"#define {macro}(name, ...) (#name, __VA_ARGS__),\n#include <libaes/{header}>\n")


def unit_set(text: str) -> frozenset[str]:
    return frozenset(parse_units(text))


def unit_list(units: frozenset[str]) -> str:
    return ",".join(unit for unit in parse_units("all") if unit in units) or "none"


@cache
def backends(cipher: str) -> dict[str, Backend]:
    """For AES, in the order of their ranks."""
    if cipher in LEGACY_KEY_BITS:
        row = "#define ROW(cipher, name, ...) (#cipher, #name, __VA_ARGS__),"
        every = _rows(f"{row}\nLEGACY_BACKENDS(ROW)\n", "-imacros", "legacy_ciphers.h")
        rows = [facts[1:5] for facts in every if facts[0] == cipher]
    else:
        rows = _listed("LIBAES_BACKEND_ROW", "backends.def")
    return {
        name: Backend(cipher, name, unit_set(units), bool(constant), bool(stateful), tuple(floors))
        for name, units, constant, stateful, *floors in rows
    }


@cache
def _ghashes() -> dict[str, Ghash]:
    return {
        name: Ghash(name, unit_set(units), bool(constant_time))
        for name, units, constant_time, _ in _listed("LIBAES_GHASH_ROW", "ghashes.def")
    }


def hashes(constant_time_only: bool = False) -> list[str]:
    """The slowest first. NAME_small is not listed, since it is the size build of NAME."""
    twins = {f"{name}_small" for name in _ghashes()}
    return [
        name
        for name, each in reversed(_ghashes().items())
        if name not in twins and (each.constant_time or not constant_time_only)
    ]


def ghash(name: str, build: str) -> Ghash:
    small = _ghashes().get(f"{name}_small")
    return small if small and build == "size" else _ghashes()[name]


@cache
def instructions() -> dict[str, tuple[str, int]]:
    """The unit and the latency of each mnemonic."""
    row = "#define AES_ISE_INSN(name, unit, op, shape, bits, cycles, state) (#name, #unit, cycles),"
    rows = _rows(f"{row}\n#include <aes_ise/instructions.def>\n", "-DPIPELINED(stages)=stages")
    return {name: (unit, cycles) for name, unit, cycles in rows}


@cache
def areas() -> dict[frozenset[str], dict[int, int]]:
    """The gates of each synthesised set, by the cycles of its clmul; those are 0 if it has none."""
    table: dict[frozenset[str], dict[int, int]] = defaultdict(dict)
    with prefix.installed("share/aes-ise/area.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            table[frozenset(row["units"].split(","))][int(row["clmul_cycles"])] = int(row["gates"])
    return dict(table)
