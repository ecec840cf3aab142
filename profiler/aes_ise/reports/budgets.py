"""Absolute limits on what a program or one of its functions may cost."""

import argparse
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.profiling.results import FunctionProfile, Profile
from aes_ise.reports.columns import Cell, columns

OF_PROGRAM: dict[str, Callable[[Profile], int]] = {
    "cycles": lambda run: run.cycles,
    "bytes": lambda run: run.sizes.code + run.sizes.read_only,
    "stack": lambda run: run.stack_bytes,
    "rom": lambda run: run.sizes.code + run.sizes.read_only + run.sizes.data,
    "ram": lambda run: run.sizes.data + run.sizes.bss + run.stack_bytes,
}
OF_FUNCTION: dict[str, Callable[[FunctionProfile], int]] = {
    "cycles": lambda function: function.total_cycles,
    "call-cycles": lambda function: function.longest_call_cycles,
    "bytes": lambda function: function.bytes,
    "stack": lambda function: function.stack_bytes,
}


class Budget(NamedTuple):
    function: str
    """Empty for the whole program."""
    kind: str
    limit: int

    def __str__(self) -> str:
        return f"{self.kind} of {self.function or 'the program'}"


class Spending(NamedTuple):
    budget: Budget
    used: int


def parse_budget(text: str) -> Budget:
    match = re.fullmatch(r"(?:(.+):)?([\w-]+)=([0-9]{1,18})([kKM]?)", text)
    if not match:
        raise argparse.ArgumentTypeError(f"'{text}' is not KIND=N or FUNCTION:KIND=N")
    function, kind, number, multiple = match.groups("")
    kinds = OF_FUNCTION if function else OF_PROGRAM
    if kind not in kinds:
        owner = "a function" if function else "the program"
        raise argparse.ArgumentTypeError(f"{owner} has no '{kind}'; try {', '.join(kinds)}")
    thousand = 1000 if kind.endswith("cycles") else 1024
    return Budget(function, kind, int(number) * thousand ** {"": 0, "M": 2}.get(multiple, 1))


def _used(budget: Budget, profile: Profile, program: Program) -> int:
    """Where functions share the name, the dearest counts."""
    if not budget.function:
        return OF_PROGRAM[budget.kind](profile)
    symbols = program.symbols.require_functions(budget.function)
    if budget.kind == "bytes":
        return max(symbol.size for symbol in symbols)
    addresses = {symbol.address for symbol in symbols}
    ran = [function for function in profile.functions if function.address in addresses]
    if not ran:
        raise AesIseError(
            f"'{budget.function}' has a budget but never ran; it may have been inlined"
        )
    return max(map(OF_FUNCTION[budget.kind], ran))


def spending(budgets: Iterable[Budget], profile: Profile, program: Program) -> list[Spending]:
    return [Spending(budget, _used(budget, profile, program)) for budget in budgets]


def as_budget_table(spent: Iterable[Spending]) -> str:
    rows: list[list[Cell]] = [[used, b.limit, b.limit - used, str(b)] for b, used in spent]
    return columns(["used", "budget", "left", "for"], rows)


def overruns(spent: Iterable[Spending]) -> list[str]:
    return [
        f"{budget}: {used:,} is over the budget of {budget.limit:,}"
        for budget, used in spent
        if used > budget.limit
    ]
