"""What the prefix has to measure: its back ends, and the area of their units."""

import csv
import re
from dataclasses import dataclass
from functools import cache

from aes_ise import prefix
from aes_ise.bench.operations import LEGACY_KEY_BITS
from aes_ise.units import parse_units

ARCHS = ("sparc", "mips")
BASELINES = {"aes": "compact", "des": "table", "des3": "table", "idea": "mul"}


@dataclass(frozen=True)
class Backend:
    cipher: str
    name: str
    units: frozenset[str]
    constant_time: bool
    stateful: bool
    floors: tuple[int, ...] = ()
    """Instructions for an AES-128 block: SPARC encrypt and decrypt, then the same for MIPS."""


def installed_archs() -> list[str]:
    return [arch for arch in ARCHS if (prefix.root() / f"bin/{arch}-elf-gcc").exists()]


def _header(name: str) -> str:
    arch = (installed_archs() or ARCHS)[0]
    return prefix.installed(f"{arch}-elf/include/{name}").read_text()


def unit_set(text: str) -> frozenset[str]:
    return frozenset(parse_units(text))


def unit_list(units: frozenset[str]) -> str:
    return ",".join(unit for unit in parse_units("all") if unit in units) or "none"


@cache
def backends(cipher: str) -> dict[str, Backend]:
    """For AES, the fastest comes first."""
    fields = r'(\w+), "(.*)", (\d), (\d), ([\d, ]+)\)'
    if cipher in LEGACY_KEY_BITS:
        rows = re.findall(rf"ROW\({cipher}, {fields}", _header("legacy_ciphers.h"))
    else:
        rows = re.findall(rf"^LIBAES_BACKEND_ROW\({fields}", _header("libaes/backends.def"), re.M)
    return {
        name: Backend(
            cipher,
            name,
            unit_set(units),
            constant_time == "1",
            stateful == "1",
            tuple(map(int, numbers.split(","))) if cipher == "aes" else (),
        )
        for name, units, constant_time, stateful, numbers in rows
    }


@cache
def _areas() -> dict[frozenset[str], int]:
    with prefix.installed("share/aes-ise/area.tsv").open() as file:
        rows = csv.DictReader((line for line in file if line[0] != "#"), delimiter="\t")
        return {
            frozenset(row["units"].split(",")): round(float(row["gates"]))
            for row in rows
            if "clmul" not in row["units"] or row["clmul_cycles"] == "1"
        }


def gates(units: frozenset[str]) -> int | None:
    """NAND2 equivalents, with a one-cycle clmul; None for a set that was not synthesised."""
    return _areas().get(units) if units else 0
