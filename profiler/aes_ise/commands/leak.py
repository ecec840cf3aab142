"""aes-ise leak: runs a program on several secrets and compares the addresses that it uses."""

import argparse
import hashlib
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aes_ise.commands.common import add_program_arguments, program_and_arguments
from aes_ise.errors import AesIseError
from aes_ise.executables.binutils import disassemble, source_lines
from aes_ise.executables.elf import Program, load_program
from aes_ise.profiling.profiles import require_report
from aes_ise.profiling.traces import Difference, Event, Record, first_difference, record_count
from aes_ise.running.emulator import run_captured
from aes_ise.running.endings import describe_ending
from aes_ise.running.plugin import Request, Role, open_session
from aes_ise.timing.models import DEFAULT_MODELS, MODELS
from aes_ise.timing.options import number_from

LEAK_STATUS = 1
DEFAULT_RUNS = 6
DEFAULT_SECRET_BYTES = 4096
BLIND_SPOTS = (
    "This cannot see power, emissions, instructions whose time depends on their operands (such as\n"
    "the multiplier of many MIPS cores), or a path that none of these secrets took."
)


class Secret(NamedTuple):
    name: str
    data: bytes


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    add = parser.add_argument
    parser.epilog = f"Exits with 0 if all runs agree, 1 if not, and 2 on an error. {BLIND_SPOTS}"
    for name, summary in (
        ("--function", "compare only inside it and its callees; may be repeated"),
        ("--ignore", "leave it and its callees out; may be repeated"),
    ):
        add(name, action="append", default=[], metavar="FUNCTION", help=summary)
    add(
        "--secret-bytes",
        type=number_from(1, 1 << 28),
        metavar="N",
        help=f"the length of the secret on standard input (default: {DEFAULT_SECRET_BYTES})",
    )
    add(
        "--secret-variable",
        metavar="NAME",
        help="put the secret in this initialised variable, not on standard input",
    )
    add(
        "--runs",
        type=number_from(2, 10**6),
        metavar="N",
        help=f"try N secrets: zeros, ones, then random ones (default: {DEFAULT_RUNS})",
    )
    add("--seed", type=number_from(0, 2**64), metavar="N", help="for the random secrets")
    add(
        "--secret",
        action="append",
        type=Path,
        metavar="FILE",
        help="try this secret in place of those; give it twice or more",
    )


def _secrets(options: argparse.Namespace, variable_size: int | None) -> Iterator[Secret]:
    if options.secret:
        if (options.runs, options.seed, options.secret_bytes) != (None, None, None):
            raise AesIseError("--secret takes the place of --runs, --seed and --secret-bytes")
        secrets = [Secret(str(path), path.read_bytes()) for path in options.secret]
        if len({secret.data for secret in secrets}) < 2:
            raise AesIseError("--secret needs at least two files that differ")
        yield from secrets
        return
    size = options.secret_bytes or variable_size or DEFAULT_SECRET_BYTES
    yield Secret("all zeros", bytes(size))
    yield Secret("all ones", b"\xff" * size)
    for number in range(1, (options.runs or DEFAULT_RUNS) - 1):
        stream = hashlib.shake_128(f"{options.seed or 0} {number}".encode())
        yield Secret(f"random secret {number}", stream.digest(size))


class Tracer:
    """Runs the program on one secret at a time."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.program, self._arguments = program_and_arguments(options)
        self._folder = folder
        symbols = self.program.symbols
        roles = {f: Role.WATCHED for n in options.function for f in symbols.require_functions(n)}
        roles |= {f: Role.IGNORED for n in options.ignore for f in symbols.require_functions(n)}
        model = MODELS[DEFAULT_MODELS[self.program.arch]]
        self._request = Request(self.program, options.units, model, traces=True, roles=roles)
        self.unreached = {
            name: {symbols.functions.index(each) for each in symbols.functions_named(name)}
            for name in options.function
        }
        self.variable_size: int | None = None
        self._variable_offset = 0
        if options.secret_variable:
            self._find_variable(options.secret_variable)
        elif self.program.board and not options.function:
            raise AesIseError(
                "a board's console branches on the bytes that it reads; "
                "add --function or --secret-variable"
            )

    def _find_variable(self, name: str) -> None:
        variable, *others = self.program.symbols.require_objects(name)
        offset = self.program.file_offset(variable.address, variable.size)
        if others:
            raise AesIseError(f"the program has {len(others) + 1} variables named '{name}'")
        if offset is None:
            raise AesIseError(
                f"'{name}' is cleared at start-up; give it a first value that is not 0"
            )
        self.variable_size, self._variable_offset = variable.size, offset

    def _patched(self, secret: Secret, room: int) -> Program:
        if len(secret.data) > room:
            raise AesIseError(f"the secret has {len(secret.data)} bytes, and the variable {room}")
        image = bytearray(self.program.image)
        image[self._variable_offset : self._variable_offset + len(secret.data)] = secret.data
        copy = self._folder / "program"
        copy.write_bytes(image)
        copy.chmod(0o700)
        return load_program(copy)

    def trace(self, secret: Secret, destination: Path) -> int:
        """Returns the exit status.  A run that can show nothing is an error, and not a pass."""
        request = self._request
        if self.variable_size:
            request = replace(request, program=self._patched(secret, self.variable_size))
        with open_session(request) as session, tempfile.TemporaryFile(buffering=0) as stdin:
            stdin.write(b"" if self.variable_size else secret.data)
            stdin.seek(0)
            outcome = run_captured(session, self._arguments, stdin)
            report = require_report(session, outcome)
            session.trace.replace(destination)
            was_read = self.variable_size or not secret.data or stdin.tell()
        if ending := describe_ending(request, outcome, report):
            raise AesIseError(f"with {secret.name}, {ending}")
        if not was_read:
            raise AesIseError(
                f"the program exited with status {outcome.status} and did not read the secret "
                "from standard input; see --secret-variable"
            )
        if report["threads"] > 1:
            raise AesIseError("the program started threads, which cannot be traced")
        ran = {figures["index"] for figures in report["functions"]}
        self.unreached = {
            name: indices for name, indices in self.unreached.items() if not indices & ran
        }
        return outcome.status


def _what_happened(program: Program, record: Record | None, at: int) -> str:
    if record is None:
        return "the trace ends"
    where = (
        "" if record.instruction == at else f"at {program.symbols.describe(record.instruction)}, "
    )
    verb = {Event.ACCESS: "accesses", Event.TAKEN: "jumps to", Event.UNTAKEN: "falls through to"}
    return f"{where}{verb[record.event]} {program.symbols.describe(record.address)}"


def _describe(program: Program, difference: Difference, secrets: tuple[Secret, Secret]) -> str:
    records = [record for record in difference if record]
    at = records[0].instruction
    if [record.instruction for record in records] != [at, at]:
        what = "which of the compared code runs"
    else:
        what = "a data address" if records[0].event == Event.ACCESS else "a branch"
    source = source_lines(program, [at]).get(at)
    assembly = disassemble(program, at, at + 4).get(at, "outside the file")
    lines = {
        "instruction": f"{program.symbols.describe(at)}: {assembly}",
        "source": f"{source.file}:{source.line}" if source else "unknown; compile with -g",
    }
    text = "".join(f"  {label}: {value}\n" for label, value in lines.items())
    for secret, record in zip(secrets, difference, strict=True):
        text += f"  with {secret.name}: {_what_happened(program, record, at)}\n"
    return f"Leak: {what} depends on the secret.\n{text}"


def execute(options: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory(prefix="aes-ise.") as name:
        folder = Path(name)
        reference, other = folder / "reference", folder / "other"
        tracer = Tracer(options, folder)
        secrets = _secrets(options, tracer.variable_size)
        first = next(secrets)
        statuses = [tracer.trace(first, reference)]
        for secret in secrets:
            statuses.append(tracer.trace(secret, other))
            if difference := first_difference(reference, other):
                tracer.trace(first, other)
                if first_difference(reference, other):
                    raise AesIseError(
                        "two runs on one secret differ, so the program depends on something else, "
                        "such as the time or random numbers; narrow it with --function or --ignore"
                    )
                print(_describe(tracer.program, difference, (first, secret)), end="")
                return LEAK_STATUS
        if all(statuses):
            raise AesIseError(f"every run failed, the first with status {statuses[0]}")
        if tracer.unreached:
            raise AesIseError(f"'{min(tracer.unreached)}' never ran; it may have been inlined")
        print(
            f"No leak found: {len(statuses)} secrets gave the same "
            f"{record_count(reference):,} branches and data addresses.\n{BLIND_SPOTS}"
        )
    return 0
