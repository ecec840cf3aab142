"""The extension instructions that a program executes in QEMU.  SPDX-License-Identifier: MIT

QEMU shows a plugin no registers of SPARC or MIPS, so this reads its log of the CPU's state.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from design import INSTRUCTIONS, run

MODELS = {"sparc": "LEON3", "mips": "24Kf"}

# The start of a dump, and the lines in it that hold registers 0 to 31 in order.
PROGRAM_COUNTER = {"sparc": "pc: ", "mips": "pc=0x"}
REGISTER_LINES = {"sparc": ("%g", "%o", "%l", "%i"), "mips": ("GPR",)}


def extension_words(cpu: str, program: Path) -> dict[int, tuple[str, str]]:
    """The word and mnemonic at each address that holds an instruction with hardware."""
    listing = run(f"{cpu}-elf-objdump", "-d", program)
    lines = re.findall(r"^ *(\w+):\t([0-9a-f ]+)\t(\w+)", listing, re.M)
    return {
        int(address, 16): (word.replace(" ", ""), mnemonic)
        for address, word, mnemonic in lines
        if mnemonic in INSTRUCTIONS
    }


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


def trace(cpu: str, program: Path) -> Iterator[tuple[str, str]]:
    """Each instruction's mnemonic, and a line of its word and the registers before and after."""
    words = extension_words(cpu, program)
    pending = None
    for address, registers in states(cpu, program):
        if pending:
            yield pending[0], f"{pending[1]} {registers}\n"
        pending = None
        if address in words:
            word, mnemonic = words[address]
            pending = mnemonic, f"{word} {registers}"
