"""The instructions that a program executes in QEMU.  SPDX-License-Identifier: MIT

QEMU shows a plugin no registers of SPARC or MIPS, so this reads its log of the CPU's state.
"""

import itertools
import re
import subprocess
import sys
from collections import deque
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from configurations import run

MODELS = {"sparc": "LEON3", "mips": "24Kf"}

# The start of a dump, and the lines in it that hold registers 0 to 31 in order.
PROGRAM_COUNTER = {"sparc": "pc: ", "mips": "pc=0x"}
REGISTER_LINES = {"sparc": ("%g", "%o", "%l", "%i"), "mips": ("GPR",)}

# The kinds of check/program.vh.
EXTENSION, ORDINARY, LOAD, SAVE_OR_RESTORE = 0, 4, 5, 6

# No older instruction is still in the pipeline.
NEIGHBOURS = 3


class Step(NamedTuple):
    word: str
    mnemonic: str
    before: str
    after: str


def disassembly(cpu: str, program: Path) -> dict[int, tuple[str, str]]:
    """The word and mnemonic at each address."""
    listing = run(f"{cpu}-elf-objdump", "-d", program)
    lines = re.findall(r"^ *(\w+):\t([0-9a-f ]+)\t(\w+)", listing, re.M)
    return {int(address, 16): (word.replace(" ", ""), name) for address, word, name in lines}


def states(cpu: str, program: Path) -> Iterator[tuple[int, str]]:
    """The program counter and registers before each instruction."""
    command = [f"qemu-{cpu}", "-cpu", MODELS[cpu], "-one-insn-per-tb", "-d", "cpu,nochain"]
    address = 0
    registers: list[str] = []
    with subprocess.Popen([*command, program], stderr=subprocess.PIPE, text=True) as qemu:
        for line in qemu.stderr or ():
            if line.startswith(PROGRAM_COUNTER[cpu]):
                address, registers = int(line.removeprefix(PROGRAM_COUNTER[cpu])[:8], 16), []
            elif line.startswith(REGISTER_LINES[cpu]):
                registers += re.findall(r"\b[0-9a-f]{8}\b", line)
                if len(registers) == 32:
                    yield address, " ".join(registers)
    if qemu.returncode:
        sys.exit(f"FAIL: {program.name} ended with status {qemu.returncode}")


def trace(cpu: str, program: Path) -> list[Step]:
    words = disassembly(cpu, program)
    pairs = itertools.pairwise(states(cpu, program))
    return [Step(*words[address], before, after) for (address, before), (_, after) in pairs]


def _kind(mnemonic: str) -> int:
    if mnemonic in ("save", "restore"):
        return SAVE_OR_RESTORE
    return LOAD if mnemonic.startswith("ld") else ORDINARY


def excerpt(steps: list[Step], mnemonics: Collection[str], left_out: Collection[str]) -> str:
    """For vectors.c: these instructions, each behind the ordinary ones that it follows."""
    lines: list[str] = []
    neighbours: deque[str] = deque(maxlen=NEIGHBOURS)
    for step in steps:
        if step.mnemonic in mnemonics:
            lines += [*neighbours, f"{EXTENSION} {step.word} {step.before} {step.after}\n"]
            neighbours.clear()
        elif step.mnemonic not in left_out:
            neighbours.append(f"{_kind(step.mnemonic)} {step.word}\n")
    return "".join(lines)
