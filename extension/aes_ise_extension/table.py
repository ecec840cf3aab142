"""Reads an instructions.def, through the C preprocessor."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from aes_ise_extension.host import TOP, Mistake, run

COLUMNS = {
    "AES_ISE_INSN": ("mnemonic", "unit", "op", "shape", "immediate bits", "latency", "state"),
    "AES_ISE_STATE": ("name", "unit", "words"),
}
FLAGS = ("FORM_R", "HAS_IMM", "WRITES_RD", "READS_RD", "READS_PAIRS")
WITH_MACROS = ("cc", "-x", "c", "-I", TOP / "isa", "-imacros", "aes_ise/execute.h")


@dataclass(frozen=True)
class Named:
    place: str
    """FILE:LINE"""
    name: str
    unit: str

    def mistake(self, text: str) -> Mistake:
        return Mistake(f"{self.place}: {self.name}: {text}")


@dataclass(frozen=True)
class Row(Named):
    op: int
    shape: str
    imm_mask: int
    latency: int
    is_pipelined: bool
    is_stateful: bool

    def has(self, flag: str) -> bool:
        return flag in shapes()[self.shape]

    @property
    def form(self) -> str:
        return "R" if self.has("FORM_R") else "I"

    @property
    def operands(self) -> list[str]:
        """The members of aes_ise_operands that have a meaning."""
        needs = {"rd": "READS_RD", "rs2": "FORM_R", "imm": "HAS_IMM"}
        needs |= {"rs1_next": "READS_PAIRS", "rs2_next": "READS_PAIRS"}
        return ["rs1", *(operand for operand, flag in needs.items() if self.has(flag))]

    @property
    def cycles_in_execute(self) -> int:
        return 1 if self.is_pipelined else self.latency

    def __str__(self) -> str:
        latency = f"PIPELINED ({self.latency})" if self.is_pipelined else self.latency
        state = "STATEFUL" if self.is_stateful else "PURE"
        fields = self.name, self.unit, self.op, self.shape, hex(self.imm_mask), latency, state
        return f"AES_ISE_INSN ({', '.join(map(str, fields))})"


@dataclass(frozen=True)
class State(Named):
    words: int


@dataclass(frozen=True)
class Extension:
    """isa/aes_ise/ is read as one too."""

    folder: Path
    rows: list[Row]
    states: list[State]

    @property
    def units(self) -> list[str]:
        return list(dict.fromkeys(row.unit for row in self.rows))


def values_of(expressions: Sequence[str], place: str = "") -> list[int]:
    """Of C's constant expressions, which may use the macros and shapes of isa/."""
    path, _, line = place.rpartition(":")
    source = "#undef AES_ISE_SHAPES_H\n#include <aes_ise/shapes.h>\n"
    source += f"#line {line} {json.dumps(path, ensure_ascii=False)}\n" if place else ""
    source += "void print(void) {"
    source += "".join(f'__asm__("# value %c0" : : "n"((int)({each})));' for each in expressions)
    code = run(*WITH_MACROS, "-S", "-o", "-", "-", feed=source + "}\n")
    return [int(value) for value in re.findall(r"# value (-?\d+)", code)]


@cache
def shapes() -> dict[str, set[str]]:
    """The flags of each."""
    listing = "#define NAME(name, ...) name\nAES_ISE_SHAPES(NAME)\n"
    names = run(*WITH_MACROS, "-E", "-P", "-", feed=listing).split()
    has = iter(values_of([f"AES_ISE_SHAPE_{n} & AES_ISE_{flag}" for n in names for flag in FLAGS]))
    return {name: {flag for flag in FLAGS if next(has)} for name in names}


def raw_rows(path: Path, macros: Collection[str]) -> Iterator[tuple[str, str, list[str]]]:
    """The place, the macro and the fields of each row."""
    if not path.is_file():
        raise Mistake(f"{path}: no such file")
    definitions = [f"-D{macro}(...)=@{macro} QUOTED(__VA_ARGS__)" for macro in macros]
    options = "-undef", "-nostdinc", "-DQUOTED(...)=#__VA_ARGS__", *definitions
    file, number = "", 0
    for line in run("cc", "-E", "-x", "c", *options, path).splitlines():
        if marker := re.match(r'# (\d+) "(.*)"', line):
            number, file = int(marker[1]), marker[2]
            continue
        row = r'@(\w+) "((?:\\.|[^"\\])*)"'
        if rest := re.sub(row, "", line).strip():
            raise Mistake(f"{file}:{number}: '{rest[:40]}' is not a row of {' or '.join(macros)}")
        for macro, fields in re.findall(row, line):
            yield f"{file}:{number}", macro, [field.strip() for field in fields.split(",")]
        number += 1


def _number(named: Named, column: str, text: str) -> int:
    if re.fullmatch(r"0|[1-9][0-9]*|0x[0-9a-fA-F]+", text):
        return int(text, 0)
    try:
        return values_of([text], named.place)[0]
    except Mistake:
        raise named.mistake(f"its {column} is '{text}', which is not a number") from None


def _row(named: Named, op: str, shape: str, imm_mask: str, latency: str, state: str) -> Row:
    if shape not in shapes():
        raise named.mistake(f"unknown shape '{shape}'; the shapes are {', '.join(shapes())}")
    if state not in ("PURE", "STATEFUL"):
        raise named.mistake(f"its state is '{state}', and not PURE or STATEFUL")
    stages = re.fullmatch(r"PIPELINED ?\((.*)\)", latency)
    cycles = _number(named, "latency", stages[1].strip() if stages else latency)
    return Row(
        **vars(named),
        op=_number(named, "op", op),
        shape=shape,
        imm_mask=_number(named, "mask of immediate bits", imm_mask),
        latency=cycles,
        is_pipelined=bool(stages) and cycles != 1,
        is_stateful=state == "STATEFUL",
    )


def read(folder: Path, macros: Collection[str] = COLUMNS) -> Extension:
    extension = Extension(folder, [], [])
    for place, macro, fields in raw_rows(folder / "instructions.def", macros):
        if len(fields) != len(COLUMNS[macro]):
            columns = ", ".join(COLUMNS[macro])
            raise Mistake(f"{place}: {fields[0]}: the fields of {macro} are: {columns}")
        named = Named(place, *fields[:2])
        if macro == "AES_ISE_INSN":
            extension.rows.append(_row(named, *fields[2:]))
        else:
            extension.states.append(State(**vars(named), words=_number(named, "size", fields[2])))
    if not extension.rows:
        raise Mistake(f"{folder}/instructions.def: it has no row of AES_ISE_INSN")
    if not (folder / "semantics.h").is_file():
        raise Mistake(f"{folder}/semantics.h: no such file")
    return extension
