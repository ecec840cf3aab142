"""Runs a program while the plugin follows its secret, and refuses a run that can show nothing."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.executables.binutils import disassemble
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol
from aes_ise.leaks.secrets import Secret, SecretVariable
from aes_ise.profiling.profiles import require_report
from aes_ise.running.capture import run_captured
from aes_ise.running.endings import describe_ending, refuse_if_limited
from aes_ise.running.plugin import RawReport, Request, open_session


@dataclass(frozen=True)
class Run:
    secret: Secret
    status: int
    report: RawReport
    functions: set[Symbol]
    """Those that ran."""
    took_secret: bool
    """If not, the program has only secrets that it marked itself."""


def _obstacle(program: Program, report: RawReport) -> str | None:
    name, address = report.get("obstacle", (None, 0))
    place = program.symbols.describe(address)
    if report["threads"] > 1:
        return "the program started threads, which cannot be traced"
    if name == "fork":
        return "the program forked, and its child cannot be traced"
    if name == "long_mark":
        return f"the mark at {place} is longer than 256 MiB; check its length"
    if name == "instruction":
        text = disassemble(program, address, address + 4).get(address, "the instruction")
        return f"the secret cannot be followed through '{text}' at {place}"
    return None


@dataclass(frozen=True)
class Runner:
    request: Request
    arguments: list[str]
    variable: SecretVariable | None
    folder: Path

    def run(self, secret: Secret, trace: Path) -> Run:
        request = self.request
        if self.variable:
            patched = self.variable.program_with(secret, self.folder / "program")
            request = replace(request, program=patched)
        with open_session(request) as session, tempfile.TemporaryFile(buffering=0) as stdin:
            stdin.write(b"" if self.variable else secret.data)
            stdin.seek(0)
            outcome = run_captured(session, self.arguments, stdin)
            report = require_report(session, outcome)
            session.trace.replace(trace)
            took_secret = bool(self.variable or stdin.tell())
        refuse_if_limited(request, outcome, report)
        if ending := describe_ending(request, outcome, report):
            raise AesIseError(f"with {secret.name}, {ending}")
        if obstacle := _obstacle(request.program, report):
            raise AesIseError(obstacle)
        if secret.data and not report["secret_has_arrived"]:
            raise AesIseError(
                f"the program exited with status {outcome.status} and did not read the secret "
                "from standard input or mark one; see --secret-variable"
            )
        ran = {session.layout.functions[figures["index"]] for figures in report["functions"]}
        return Run(secret, outcome.status, report, ran, took_secret)
