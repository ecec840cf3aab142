"""Finds in a SPARC image the sequences that the errata of the LEON parts forbid."""

import re
from collections.abc import Callable
from typing import NamedTuple

STORES = {"st", "stb", "sth", "clr", "clrb", "clrh"}
LOADS = {"ld", "ldub", "ldsb", "lduh", "ldsh"}


class Instruction(NamedTuple):
    address: str
    name: str
    operands: str

    @property
    def stores_word(self) -> bool:
        return self.name in STORES and "[" in self.operands

    @property
    def stores(self) -> bool:
        return self.stores_word or self.name == "std"

    @property
    def result(self) -> str:
        return self.operands.rpartition(" ")[2]

    @property
    def is_delayed(self) -> bool:
        return bool(re.match(r"call|jmp|ret|f?b(?!clr|set|tog|tst)", self.name))


Window = list[Instruction]


def instructions(disassembly: str) -> list[Instruction]:
    rows = re.findall(r"^ *([0-9a-f]+):\t(\S+) *([^!\t\n]*)", disassembly, re.MULTILINE)
    return [Instruction(address, name, operands.strip()) for address, name, operands in rows]


def back_to_back_stores(code: Window) -> bool:
    """GRLIB-TN-0009.  After a store in a delay slot anything may follow."""
    first, second, third = code[:3]
    between = "[" not in second.operands and not second.is_delayed
    return (
        (first.stores_word and between and third.stores)
        or (first.name == "std" and second.stores)
        or (first.is_delayed and first.name != "b,a" and second.stores)
    )


def unprotected_return(code: Window) -> bool:
    """GRLIB-TN-0018: the instruction cache must be off while a trap handler's return is fetched."""
    return code[7].name == "rett" and (code[0].name, code[4].name) != ("sta", "sta")


def access_after_load(code: Window) -> bool:
    """UT699 may lose an integer access that follows the load of a word and does not need it."""
    first, second = code[1:3]
    if first.name not in LOADS or re.match(r"%f[0-9s]", first.result) or code[0].is_delayed:
        return False
    if second.name in {*LOADS, "ldd"}:
        used = second.operands.partition("]")[0]
        return first.result not in used and not re.match(r"%f[0-9s]", second.result)
    is_integer = not re.match(r"%f[0-9s]", second.operands)
    return second.stores_word and is_integer and first.result not in second.operands


def single_precision(code: Window) -> bool:
    """UT699 gets these wrong."""
    return code[0].name in {"fdivs", "fsqrts", "fsmuld"}


def double_after_odd_load(code: Window) -> bool:
    """AT697F misses the dependency when the operation's result replaces one of its operands."""
    load, operation = code[:2]
    odd = re.fullmatch(r"%f(\d*[13579])", load.result)
    if load.name != "ld" or not odd or operation.name not in {"faddd", "fsubd", "fmuld", "fdivd"}:
        return False
    first, second, result = operation.operands.split(", ")
    return (
        first != second and f"%f{int(odd[1]) - 1}" in (first, second) and result in (first, second)
    )


LEON3FT = [back_to_back_stores, unprotected_return]
RULES: dict[str, list[Callable[[Window], bool]]] = {
    "-mfix-gr712rc": LEON3FT,
    "-mfix-ut700": LEON3FT,
    "-mfix-ut699": [*LEON3FT, access_after_load, single_precision],
    "-mfix-at697f": [double_after_odd_load],
}


def findings(disassembly: str, fix: str) -> dict[str, list[str]]:
    """For each rule of FIX, the addresses near which it is broken."""
    code = instructions(disassembly)
    windows = [code[start : start + 8] for start in range(len(code) - 7)]
    return {rule.__name__: [at[0].address for at in windows if rule(at)] for rule in RULES[fix]}
