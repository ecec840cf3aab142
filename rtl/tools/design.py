"""The Verilog design and its configurations.  SPDX-License-Identifier: MIT"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

RTL = Path(__file__).resolve().parent.parent
SOURCES = sorted(f"src/{path.name}" for path in (RTL / "src").glob("*.v"))

# The sets that a GCM design would start from.
WITH_CLMUL = ["sbox,mixcol4", "sbox4s,mixcol4s", "aesenc", "smix", "smixw", "tile"]


def read_instructions() -> dict[str, str]:
    """The unit of each mnemonic, in the table's order.  A row without a slot has no hardware."""
    table = (RTL.parent / "isa/aes_ise/instructions.def").read_text()
    slots = re.findall(r"^localparam I_(\w+)", (RTL / "src/aes_ise_slots.vh").read_text(), re.M)
    rows = re.findall(r"^AES_ISE_INSN *\( *(\w+) *, *(\w+)", table, re.M)
    return {name: unit for name, unit in rows if name.upper() in slots}


INSTRUCTIONS = read_instructions()
UNITS = tuple(dict.fromkeys(INSTRUCTIONS.values()))


class Configuration(NamedTuple):
    units: tuple[str, ...]
    clmul_cycles: int = 1
    cpu: str = "sparc"

    def parameters(self) -> dict[str, int]:
        chosen = {unit.upper(): 1 for unit in self.units}
        return {"MIPS": int(self.cpu == "mips"), "CLMUL_CYCLES": self.clmul_cycles, **chosen}

    def mnemonics(self) -> list[str]:
        return [name for name, unit in INSTRUCTIONS.items() if unit in self.units]

    def __str__(self) -> str:
        units = "all units" if self.units == UNITS else ",".join(self.units)
        spread = f", clmul in {self.clmul_cycles} cycles" if self.clmul_cycles > 1 else ""
        return f"{units} on {self.cpu}{spread}"


def parse_units(text: str) -> tuple[str, ...]:
    names = set(re.findall(r"[^,+\s]+", text.lower())) or {text}
    for name in sorted(names - {*UNITS, "all"}):
        sys.exit(f"no hardware for a unit '{name}'; the units are {', '.join(UNITS)} (or all)")
    return tuple(unit for unit in UNITS if names & {unit, "all"})


def backend_sets() -> list[str]:
    """The units of each back end of libaes and liblegacy-ciphers, if they all have hardware."""
    libaes = RTL.parent / "libaes"
    rows = """
        #define BACKEND(name, units, ...) units
        #include "backends.def"
        #define ROW(cipher, name, units, ...) units
        LEGACY_BACKENDS(ROW)
    """
    preprocess = ["cc", "-E", "-P", "-imacros", "legacy/include/legacy_ciphers.h", "-"]
    sets = shlex.split(subprocess.check_output(preprocess, input=rows, text=True, cwd=libaes))
    return [units for units in sorted(sets) if set(units.split(",")) <= set(UNITS)]


def table_configurations() -> list[Configuration]:
    """The rows of area.tsv."""
    names = [*UNITS, *backend_sets(), *(f"{units},clmul" for units in WITH_CLMUL), "all"]
    rows = []
    for units in dict.fromkeys(map(parse_units, names)):
        is_spread = "clmul" in units and units != UNITS
        rows += [Configuration(units, n) for n in ([1, 2, 4, 8] if is_spread else [1])]
    return rows


def add_configuration_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--units", type=parse_units, help="only this set of units")
    parser.add_argument("--clmul-cycles", type=int, choices=[1, 2, 4, 8], default=1)


def run(*command: str | Path, feed: str = "", folder: Path = RTL) -> str:
    """The command's output.  If it fails, so does this program."""
    try:
        done = subprocess.run(command, input=feed, cwd=folder, capture_output=True, text=True)
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not in PATH")
    if done.returncode:
        sys.exit(f"{done.stdout[-4000:]}{done.stderr[-4000:]}FAIL: {command[0]} did not succeed")
    return done.stdout
