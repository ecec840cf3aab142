"""Disassembly and source lines, from the prefix's own objdump and addr2line."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from aes_ise import prefix, processes
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program


class SourceLine(NamedTuple):
    file: str
    line: int


Calls = dict[int, list[tuple[str, SourceLine | None]]]


def _run(program: Program, tool: str, options: list[str], stdin: str = "") -> str:
    command = [str(prefix.tool(f"{program.arch}-elf-{tool}")), *options]
    result = processes.run([*command, program.path.absolute()], stdin)
    if result.returncode:
        complaint = result.stderr.strip().partition("\n")[0]
        raise AesIseError(f"{tool} failed on {program.path}: {complaint}")
    return result.stdout


def disassemble(program: Program, start: int, end: int) -> dict[int, str]:
    if not (file := program.file_at(start)):
        return {}
    options = ["-Cdz", "--no-show-raw-insn", f"--start-address={start}", f"--stop-address={end}"]
    options += [f"--adjust-vma={file.bias}"] if file.bias else []
    lines = re.findall(r"^ *([0-9a-f]+):\t(.*)", _run(file, "objdump", options), re.MULTILINE)
    return {int(address, 16) & 0xFFFFFFFF: " ".join(text.split()) for address, text in lines}


def _source_line(answer: str) -> SourceLine | None:
    match = re.search(r"(.*):([1-9][0-9]*)( \(.*\))?$", answer)
    return SourceLine(match[1].removeprefix("./"), int(match[2])) if match else None


def _calls_in(file: Program, wanted: list[int]) -> Calls:
    questions = "".join(f"{each - file.bias:#x}\n" for each in wanted)
    answers = _run(file, "addr2line", ["-aifCe"], questions)
    parts = re.split(r"(?m)^0x[0-9a-f]+\n", answers)[1:]
    # A name may hold a line break, so a pair is known by the line number at its end.
    pair = re.compile(r"(?s)([^\n]*)\n(.*?:(?:[0-9]+|\?)(?: \(discriminator [0-9]+\))?)\n")
    return {
        address: [(name, _source_line(place)) for name, place in pair.findall(part)]
        for address, part in zip(wanted, parts, strict=True)
    }


def inlined_calls(program: Program, addresses: Iterable[int]) -> Calls:
    """For each address, its function and line, and then those that it is inlined into."""
    by_file: dict[Program | None, list[int]] = defaultdict(list)
    for address in addresses:
        by_file[program.file_at(address)].append(address)
    calls: Calls = {}
    for file, wanted in by_file.items():
        calls |= _calls_in(file, wanted) if file else {each: [("", None)] for each in wanted}
    return calls


def source_lines(program: Program, addresses: Iterable[int]) -> dict[int, SourceLine]:
    """Leaves out the addresses that the debugging information does not cover."""
    calls = inlined_calls(program, addresses)
    return {address: line for address, ((_, line), *_) in calls.items() if line}
