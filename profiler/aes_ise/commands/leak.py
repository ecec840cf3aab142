"""aes-ise leak: follows a secret through a program, and names what depends on it."""

import argparse
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from aes_ise.commands.common import (
    add_function_arguments,
    add_program_arguments,
    files_of,
    program_and_arguments,
    roles_of,
    say,
)
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.leaks.findings import findings_of
from aes_ise.leaks.report import BLIND_SPOTS, as_json, as_text
from aes_ise.leaks.runs import Runner
from aes_ise.leaks.search import Search, search
from aes_ise.leaks.secrets import Secret, SecretVariable, made_up_secrets
from aes_ise.leaks.suppressions import load_suppressions, suppress
from aes_ise.profiling.profiles import notes_on_files
from aes_ise.reports.destinations import check_destinations, write_text_and_json
from aes_ise.running.limits import WHILE_STEPPING, add_limit_options, limits_of
from aes_ise.running.plugin import Following, Request
from aes_ise.timing.models import DEFAULT_MODELS, MODELS
from aes_ise.timing.options import number_from

LEAK_STATUS = 1
DEFAULT_RUNS = 3
DEFAULT_SECRET_BYTES = 4096
DEFAULT_MULTIPLIERS = {"sparc": "fixed", "mips": "variable"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    add_function_arguments(parser, "check only inside it and its callees; may be repeated")
    parser.epilog = (
        f"Exits with 0 if it finds nothing, 1 if it does, and 2 on an error. {BLIND_SPOTS}"
    )
    add = parser.add_argument
    add(
        "--residue",
        action="append",
        default=[],
        metavar="FUNCTION",
        help="report secrets left in dead stack and registers when it returns; may be repeated",
    )
    add(
        "--multiply",
        choices=["fixed", "variable"],
        help="whether a multiply's time depends on its operands (default: variable on MIPS only)",
    )
    add(
        "--suppress",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="accept the findings that it lists, one 'KIND FUNCTION' or 'KIND FILE:LINE' on a line",
    )
    add("--json", metavar="FILE", help="write the findings as JSON; - is standard output")

    add_limit_options(parser, WHILE_STEPPING)

    add = parser.add_argument_group("the secret").add_argument
    add(
        "--secret-bytes",
        type=number_from(0, 1 << 28),
        metavar="N",
        help=f"its length on standard input (default: {DEFAULT_SECRET_BYTES})",
    )
    add(
        "--secret-variable",
        metavar="NAME",
        help="put it in this initialised variable, not on standard input",
    )
    add(
        "--runs",
        type=number_from(1, 10**6),
        metavar="N",
        help=f"try N secrets: zeros, ones, then random ones (default: {DEFAULT_RUNS})",
    )
    add("--seed", type=number_from(0, 2**64), metavar="N", help="for the random secrets")
    add(
        "--secret",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="try this secret in place of those; may be repeated",
    )


def _secrets(options: argparse.Namespace, variable: SecretVariable | None) -> Iterator[Secret]:
    if options.secret:
        if (options.runs, options.seed, options.secret_bytes) != (None, None, None):
            raise AesIseError("--secret takes the place of --runs, --seed and --secret-bytes")
        return iter([Secret(str(path), path.read_bytes()) for path in options.secret])
    size = options.secret_bytes
    if size is None:
        size = variable.size if variable else DEFAULT_SECRET_BYTES
    return islice(made_up_secrets(size, options.seed or 0), options.runs or DEFAULT_RUNS)


def _request(
    options: argparse.Namespace, program: Program, variable: SecretVariable | None
) -> Request:
    input_is_secret = not variable and options.secret_bytes != 0
    if program.board and input_is_secret and not options.function:
        raise AesIseError(
            "a board's console branches on the bytes that it reads; add --function or "
            "--secret-variable, or --secret-bytes 0 if the program marks its own secret"
        )
    for name in options.residue:
        program.symbols.expect_functions(name)
    following = Following(
        input_is_secret,
        multiply_varies=(options.multiply or DEFAULT_MULTIPLIERS[program.arch]) == "variable",
        secret_memory=variable.memory(options.secret_bytes) if variable else [],
        residue=options.residue,
    )
    model = MODELS[DEFAULT_MODELS[program.arch]]
    return Request(
        program,
        options.units,
        model,
        roles=roles_of(options, program),
        following=following,
        limits=limits_of(options),
        environment=dict(options.env),
    )


def _require_evidence(options: argparse.Namespace, program: Program, found: Search) -> None:
    """Finding nothing is a pass only if there was something to find."""
    symbols = program.symbols
    if all(found.statuses):
        raise AesIseError(f"every run failed, the first with status {found.statuses[0]}")
    for name in options.function:
        if not found.ran & set(symbols.functions_named(name)):
            raise AesIseError(f"'{name}' never ran; it may have been inlined")
    for name in options.residue:
        if not found.returned & {each.address for each in symbols.functions_named(name)}:
            raise AesIseError(f"'{name}' never returned; it may have been inlined")
    if not found.uses_of_secret:
        raise AesIseError("no instruction used a secret; the compiler may have folded it away")


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    suppressions = [each for path in options.suppress for each in load_suppressions(path)]
    variable = SecretVariable(program, options.secret_variable) if options.secret_variable else None
    request = _request(options, program, variable)
    check_destinations(
        [options.json], [*files_of(program, arguments), *options.suppress, *options.secret]
    )

    with tempfile.TemporaryDirectory(prefix="aes-ise.") as folder:
        runner = Runner(request, arguments, variable, Path(folder))
        found = search(runner, _secrets(options, variable))
    for name in *request.roles, *options.residue:
        program.symbols.require_functions(name)
    found.notes += notes_on_files(program)
    findings = findings_of(program, found.sightings, found.examples)
    found.notes += suppress(findings, suppressions)
    leaks = not all(finding.suppressed for finding in findings)
    if not leaks:
        _require_evidence(options, program, found)
    json = as_json(program, found, findings) if options.json else ""
    write_text_and_json(options.json, as_text(program, found, findings), json)
    for note in found.notes:
        say(note)
    return LEAK_STATUS if leaks else 0
