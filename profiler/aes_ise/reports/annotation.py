"""One function's disassembly between its source lines, with what each instruction cost."""

import functools
from pathlib import Path

from aes_ise import prefix
from aes_ise.executables.binutils import SourceLine, disassemble, source_lines
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol
from aes_ise.profiling.results import Profile
from aes_ise.reports.columns import Cell, columns, counts_in_line
from aes_ise.reports.escaping import printable


def _heading(profile: Profile, function: Symbol) -> str:
    name = printable(function.name)
    for each in profile.functions:
        if each.address == function.address:
            stalls = counts_in_line(each.stalls) or "none"
            return (
                f"{name}: calls {each.calls:,}, instructions {each.instructions:,}, "
                f"cycles {each.cycles:,}; stalls: {stalls}\n"
            )
    return f"{name}: never ran\n"


def _sources(program: Program, function: Symbol) -> dict[int, SourceLine]:
    return source_lines(program, range(function.address, function.end, 4))


def source_files(program: Program, function: Symbol) -> set[str]:
    return {source.file for source in _sources(program, function).values()}


@functools.cache
def _lines_of(file: str) -> list[bytes]:
    """The libraries name their sources from the prefix's src/."""
    for path in Path(file), prefix.root() / "src" / file:
        if path.is_file():
            return path.read_bytes().splitlines()
    return []


def _quoted(source: SourceLine) -> str:
    text = b"".join(_lines_of(source.file)[source.line - 1 : source.line])
    words = text.decode("utf-8-sig", errors="replace").split()
    return printable(" ".join([f"{Path(source.file).name}:{source.line}:", *words])) + "\n"


def as_annotation(profile: Profile, program: Program, function: Symbol) -> str:
    executed = {each.address: each for each in profile.listing}
    code = disassemble(program, function.address, function.end)
    rows: list[list[Cell]] = []
    for address, text in code.items():
        each = executed.get(address)
        figures: list[Cell] = [each.count, each.cycles] if each else ["", ""]
        rows.append([*figures, f"{address:x}", counts_in_line(each.stalls) if each else "", text])
    headings = ["count", "cycles", "address", "stalls", "instruction"]
    heading, *lines = columns(headings, rows, text_columns=2).splitlines(keepends=True)

    parts, sources, shown = (
        [_heading(profile, function), heading],
        _sources(program, function),
        None,
    )
    for address, line in zip(code, lines, strict=True):
        if (source := sources.get(address)) and source != shown:
            parts.append(_quoted(shown := source))
        parts.append(line)
    return "".join(parts)
