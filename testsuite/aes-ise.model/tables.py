#!/usr/bin/env python3
"""Prints one of the tables in testsuite/data, as the model gives it."""

import argparse
import csv
import random
from collections.abc import Iterator
from pathlib import Path

from model import INSTRUCTIONS, Cpu, Instruction, Operands

DATA = Path(__file__).resolve().parents[1] / "data"
Row = tuple[object, ...]


def _reads_rd(insn: Instruction) -> bool:
    return len({insn.run(Operands(Cpu(), 1, 2, rd, 0)) for rd in (0, 0xFFFFFFFF)}) > 1


def _is_stateful(insn: Instruction) -> bool:
    used = Cpu(matrix=list(range(1, 17)), key=0x0123456789ABCDEF, round=3)
    fresh = Cpu()
    results = {insn.run(Operands(cpu, 0x01010101, 2, 3, 0)) for cpu in (fresh, used)}
    return len(results) > 1 or fresh != Cpu()


def instructions() -> Iterator[Row]:
    yield "name", "unit", "form", "op", "imm_mask", "reads_rd", "writes_rd", "pairs", "stateful"
    for name, insn in INSTRUCTIONS.items():
        flags = _reads_rd(insn), insn.writes, insn.pairs, _is_stateful(insn)
        yield name, insn.unit, insn.form, insn.op, insn.imm_mask, *map(int, flags)


def _words(insn: Instruction, *fields: int) -> tuple[str, str]:
    return f"{insn.on_sparc(*fields):08x}", f"{insn.on_mips(*fields):08x}"


def encodings() -> Iterator[Row]:
    """The operands are those that the table already lists, and the model encodes them."""
    columns = "rd", "rs1", "rs2", "imm"
    yield "name", *columns, "sparc", "mips"
    for row in csv.DictReader((DATA / "encodings.tsv").read_text().splitlines(), delimiter="\t"):
        fields = [int(row[column]) for column in columns]
        yield row["name"], *fields, *_words(INSTRUCTIONS[row["name"]], *fields)


def vectors() -> Iterator[Row]:
    """The rows are to be run in order, on one CPU from reset."""
    generator, cpu = random.Random(1), Cpu()

    def cases(name: str, imm: int, count: int, with_zeros: bool) -> Iterator[Row]:
        insn = INSTRUCTIONS[name]
        has_rs2 = insn.form == "R"
        for case in range(count):
            rs1, rs2 = (
                0 if with_zeros and case in zeros else generator.getrandbits(32 << insn.pairs)
                for zeros in ((0, 2), (1, 2))
            )
            x = Operands(cpu, rs1, rs2 * has_rs2, generator.getrandbits(32), imm)
            result = insn.run(x)
            values = x.rs1, x.rs2, x.rd, result if insn.writes else x.rd
            words = _words(insn, 13 * insn.writes, 8, 10 * has_rs2, imm)
            yield name, imm, *(f"{value:08x}" for value in values), *words

    yield "name", "imm", "rs1", "rs2", "old_rd", "new_rd", "sparc", "mips"
    for name, insn in INSTRUCTIONS.items():
        for imm in insn.immediates() if insn.writes else ():
            yield from cases(name, imm, max(6, 32 // len(insn.immediates())), True)
    # So far the stateful units have run as a reset leaves them.
    for decrypt in (0, 1):
        yield from cases("deskey", decrypt, 1, False)
        yield from cases("desf", 0, 20, False)
        yield from cases("gfmkld", 0, 11, False)
        yield from cases("gfmmul", 0, 16, False)


TABLES = {table.__name__: table for table in (instructions, encodings, vectors)}


def lines(name: str) -> list[str]:
    return ["\t".join(map(str, row)) for row in TABLES[name]()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    print(*lines(parser.parse_args().table), sep="\n")
