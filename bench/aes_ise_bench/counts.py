"""How often a program executes each instruction of the units."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from aes_ise import prefix
from aes_ise.executables.loading import load_program
from aes_ise.profiling.profiles import require_report
from aes_ise.running.capture import run_captured
from aes_ise.running.endings import refuse_if_limited
from aes_ise.running.limits import Limits
from aes_ise.running.plugin import Request, Role, open_session
from aes_ise.timing.models import DEFAULT_MODELS, MODELS
from aes_ise.units import canonical_units
from aes_ise_bench import catalogue
from aes_ise_bench.jobs import run_tool


def unit_instructions(executable: Path, arch: str) -> dict[int, str]:
    """The mnemonic at each address that holds an instruction of a unit."""
    code = run_tool(prefix.tool(f"{arch}-elf-objdump"), "-d", "--no-show-raw-insn", executable)
    names = "|".join(catalogue.instructions())
    found = re.findall(rf"^ *([0-9a-f]+):\t({names})\b", code, re.M)
    return {int(address, 16) & 0xFFFFFFFF: name for address, name in found}


class Counted:
    """A program that may be run several times."""

    def __init__(self, executable: Path, limits: Limits) -> None:
        self._limits = limits
        self._program = load_program(executable)

    @cached_property
    def _mnemonics(self) -> dict[int, str]:
        return unit_instructions(self._program.path, self._program.arch)

    def executed(
        self,
        arguments: Sequence[str],
        stdin: bytes,
        left_out: Collection[str] = (),
        units: str = "all",
    ) -> Counter[str]:
        """By mnemonic, without the functions that are left out and all that they call."""
        model = MODELS[DEFAULT_MODELS[self._program.arch]]
        request = Request(
            self._program,
            canonical_units(units),
            model,
            lists_instructions=True,
            roles=dict.fromkeys(left_out, Role.IGNORED),
            limits=self._limits,
        )
        with open_session(request) as session:
            outcome = run_captured(session, arguments, stdin)
            report = require_report(session, outcome)
        refuse_if_limited(request, outcome, report)
        counts: Counter[str] = Counter()
        for address, _, count, *_ in report["listing"]:
            if count and address in self._mnemonics:
                counts[self._mnemonics[address]] += count
        return counts
