"""One function's disassembly, with what each instruction cost."""

from aes_ise.executables.binutils import disassemble
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol
from aes_ise.profiling.results import Profile
from aes_ise.reports.columns import Cell, columns, counts_in_line


def _heading(profile: Profile, function: Symbol) -> str:
    for each in profile.functions:
        if each.address == function.address:
            stalls = counts_in_line(each.stalls) or "none"
            return (
                f"{function.name}: calls {each.calls:,}, instructions {each.instructions:,}, "
                f"cycles {each.cycles:,}; stalls: {stalls}\n"
            )
    return f"{function.name}: never ran\n"


def as_annotation(profile: Profile, program: Program, function: Symbol) -> str:
    executed = {each.address: each for each in profile.listing}
    rows: list[list[Cell]] = []
    for address, text in disassemble(program, function.address, function.end).items():
        each = executed.get(address)
        figures: list[Cell] = [each.count, each.cycles] if each else ["", ""]
        rows.append([*figures, f"{address:x}", counts_in_line(each.stalls) if each else "", text])
    headings = ["count", "cycles", "address", "stalls", "instruction"]
    return _heading(profile, function) + columns(headings, rows, text_columns=2)
