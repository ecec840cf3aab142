"""The sets of units that the Makefile checks and measures.  SPDX-License-Identifier: MIT"""

import argparse
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from aes_ise_synth.design import CLMUL_CYCLES, SBOXES, UNITS, Design

RTL = Path(__file__).resolve().parent.parent

# The sets that a GCM design would start from.
WITH_CLMUL = ["sbox,mixcol4", "sbox4s,mixcol4s", "aesenc", "smix", "smixw", "tile"]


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


def area_designs() -> list[Design]:
    """The rows of area.tsv."""
    names = [*UNITS, *backend_sets(), *(f"{units},clmul" for units in WITH_CLMUL), "all"]
    rows = []
    for units in dict.fromkeys(map(parse_units, names)):
        is_spread = "clmul" in units and units != UNITS
        rows += [Design(units, clmul_cycles=n) for n in (CLMUL_CYCLES if is_spread else [1])]
    return rows


def forms(design: Design) -> list[Design]:
    """The small form, and those of the two that keep the clock which these units have."""
    every = design, replace(design, sbox="fast"), replace(design, stages=2)
    return list(dict.fromkeys(form.simplified().with_usual_decode() for form in every))


def add_design_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--units", type=parse_units, help="only this set of units")
    parser.add_argument("--clmul-cycles", type=int, choices=CLMUL_CYCLES, default=1)
    parser.add_argument("--stages", type=int, choices=[1, 2], default=1)
    parser.add_argument("--sbox", choices=SBOXES, default="small")


def chosen_design(options: argparse.Namespace) -> Design:
    design = Design(options.units, options.stages, options.sbox, clmul_cycles=options.clmul_cycles)
    return design.with_usual_decode()


def run(*command: str | Path, feed: str = "", folder: Path = RTL) -> str:
    """The command's output.  If it fails, so does this program."""
    try:
        done = subprocess.run(command, input=feed, cwd=folder, capture_output=True, text=True)
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not in PATH")
    if done.returncode:
        sys.exit(f"{done.stdout[-4000:]}{done.stderr[-4000:]}FAIL: {command[0]} did not succeed")
    return done.stdout
