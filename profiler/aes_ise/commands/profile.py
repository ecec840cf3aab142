"""aes-ise profile: runs a program on a pipeline model and reports what it cost."""

import argparse
import re
from fractions import Fraction
from pathlib import Path

from aes_ise.commands.common import (
    add_program_arguments,
    files_of,
    program_and_arguments,
    say,
    say_backtrace,
)
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.profiling.groups import GROUPINGS, groups_of
from aes_ise.profiling.profiles import read_profile
from aes_ise.profiling.results import Profile
from aes_ise.reports.annotation import as_annotation, source_files
from aes_ise.reports.baseline import Comparison, load_baseline
from aes_ise.reports.budgets import as_budget_table, overruns, parse_budget, spending
from aes_ise.reports.callgrind import as_callgrind
from aes_ise.reports.data import as_csv, as_json
from aes_ise.reports.destinations import check_destinations, write_report
from aes_ise.reports.table import as_table
from aes_ise.running.emulator import command_line, run_attached
from aes_ise.running.limits import add_limit_options, limits_of
from aes_ise.running.plugin import Request, open_session
from aes_ise.timing.models import DEFAULT_MODELS, MODELS, SYSTEMS, Model
from aes_ise.timing.options import add_model_options, model_from_options, number_from

REGRESSION_STATUS = 1
BOARD_MODELS = {"leon3_generic": "leon3"}


def _percent(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?%?", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a percentage such as 0, 2 or 0.5")
    return Fraction(text.rstrip("%"))


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--cpu",
        choices=MODELS,
        help="the pipeline model (default: leon2, leon3 for that board, or mips4k)",
    )
    add = parser.add_argument_group("reports", "A FILE of - is standard output.").add_argument
    add("-o", "--output", metavar="FILE", help="write the table here, not to standard error")
    add("--top", type=number_from(1, 10**9), metavar="N", help="show only N rows of the table")
    add(
        "--by",
        choices=GROUPINGS,
        default="function",
        help="give a row to each function (the default), inlined function or source line",
    )
    add(
        "--annotate",
        action="append",
        default=[],
        metavar="FUNCTION",
        help="add its source and disassembly, with counts and stalls; may be repeated",
    )
    add("--json", metavar="FILE", help="write everything as JSON")
    add("--csv", metavar="FILE", help="write the table's rows")
    add("--callgrind", metavar="FILE", help="write for callgrind_annotate and KCachegrind")

    add = parser.add_argument_group("checks", "One that fails gives the status 1.").add_argument
    add("--baseline", type=Path, metavar="OLD.json", help="compare with an earlier --json report")
    add(
        "--threshold",
        type=_percent,
        metavar="PERCENT",
        help="fail if cycles, or code and read-only bytes, exceed the baseline by more",
    )
    add("--stack-threshold", type=_percent, metavar="PERCENT", help="the same for the peak stack")
    add(
        "--budget",
        action="append",
        default=[],
        type=parse_budget,
        metavar="[FUNCTION:]KIND=N",
        help="fail above N cycles, bytes or stack; also rom and ram for the program, and "
        "call-cycles for a function; may be repeated",
    )
    add_limit_options(parser)
    add_model_options(parser)


def _model(options: argparse.Namespace, program: Program) -> Model:
    default = BOARD_MODELS.get(program.board or "", DEFAULT_MODELS[program.arch])
    if options.system:
        default = SYSTEMS[options.system].name
    if program.board and (options.windows, options.window_trap) != (None, None):
        raise AesIseError("a board runs its own handlers on 8 windows; drop the window options")
    return model_from_options(options.cpu or default, options)


def _run(
    options: argparse.Namespace, program: Program, arguments: list[str], model: Model
) -> Profile:
    is_grouped = options.by != "function"
    wants_listing = bool(options.annotate or options.callgrind or is_grouped)
    request = Request(
        program,
        options.units,
        model,
        wants_listing,
        limits=limits_of(options),
        environment=dict(options.env),
    )
    with open_session(request) as session:
        outcome = run_attached(session, command_line(session, arguments))
        profile = read_profile(session, model, outcome)
    if is_grouped:
        profile.groups = groups_of(program, profile.listing, options.by)
    return profile


def _check_options(options: argparse.Namespace, program: Program) -> None:
    for name in "threshold", "stack_threshold":
        if getattr(options, name) is not None and not options.baseline:
            raise AesIseError(f"--{name.replace('_', '-')} needs --baseline")
    for name in filter(None, (*options.annotate, *(each.function for each in options.budget))):
        program.symbols.expect_functions(name)


def _check_outputs(options: argparse.Namespace, program: Program, arguments: list[str]) -> None:
    annotated = [f for name in options.annotate for f in program.symbols.functions_named(name)]
    inputs = [*files_of(program, arguments), options.baseline]
    inputs += [file for function in annotated for file in source_files(program, function)]
    check_destinations([options.output, options.json, options.csv, options.callgrind], inputs)


def _write_data(options: argparse.Namespace, profile: Profile, program: Program) -> None:
    if options.json:
        write_report(options.json, as_json(profile))
    if options.csv:
        write_report(options.csv, as_csv(profile))
    if options.callgrind:
        write_report(options.callgrind, as_callgrind(profile, program))


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    _check_options(options, program)
    model = _model(options, program)
    baseline = load_baseline(options.baseline, model) if options.baseline else None
    _check_outputs(options, program, arguments)

    profile = _run(options, program, arguments, model)
    if program.is_dynamic:
        # Its libraries and their sources are known only now.
        _check_outputs(options, program, arguments)
    _write_data(options, profile, program)
    parts = [as_table(profile, options.top, options.by)]
    failures: list[str] = []
    try:
        for name in options.annotate:
            annotated = program.symbols.require_functions(name)
            parts += [as_annotation(profile, program, function) for function in annotated]
        if baseline:
            comparison = Comparison(baseline, profile)
            parts.append(comparison.as_table())
            failures += comparison.regressions(options.threshold, options.stack_threshold)
        # A run that has failed may not have reached a function, and has its own status.
        if options.budget and not profile.status:
            spent = spending(options.budget, profile, program)
            parts.append(as_budget_table(spent))
            failures += overruns(spent)
    finally:
        write_report(options.output, "\n".join(parts))

    if options.output:
        for note in profile.notes:
            say(note)
        say_backtrace(profile.backtrace)
    for failure in failures:
        say(failure)
    return profile.status or (REGRESSION_STATUS if failures else 0)
