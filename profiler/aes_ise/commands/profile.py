"""aes-ise profile: runs a program on a pipeline model and reports what it cost."""

import argparse
import re
from fractions import Fraction
from pathlib import Path

from aes_ise.commands.common import add_program_arguments, program_and_arguments, say
from aes_ise.commands.destinations import check_destinations, write_report
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.profiling.profiles import read_profile
from aes_ise.profiling.results import Profile
from aes_ise.reports.annotation import as_annotation
from aes_ise.reports.baseline import Comparison, load_baseline
from aes_ise.reports.callgrind import as_callgrind
from aes_ise.reports.data import as_csv, as_json
from aes_ise.reports.table import as_table
from aes_ise.running.emulator import command_line, run_attached
from aes_ise.running.plugin import Request, open_session
from aes_ise.timing.models import DEFAULT_MODELS, MODELS, SYSTEMS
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
    add("--top", type=number_from(1, 10**9), metavar="N", help="show only N functions in the table")
    add(
        "--annotate",
        action="append",
        default=[],
        metavar="FUNCTION",
        help="add its disassembly, with counts and stalls; may be repeated",
    )
    add("--json", metavar="FILE", help="write everything as JSON")
    add("--csv", metavar="FILE", help="write a row per function")
    add("--callgrind", metavar="FILE", help="write for callgrind_annotate and KCachegrind")
    add("--baseline", type=Path, metavar="OLD.json", help="compare with an earlier --json report")
    add(
        "--threshold",
        type=_percent,
        metavar="PERCENT",
        help="exit with 1 if cycles, or code and read-only bytes, exceed the baseline by more",
    )
    add_model_options(parser)


def _run(options: argparse.Namespace, program: Program, arguments: list[str]) -> Profile:
    default = BOARD_MODELS.get(program.board or "", DEFAULT_MODELS[program.arch])
    if options.system:
        default = SYSTEMS[options.system].name
    model = model_from_options(options.cpu or default, options)
    if program.board and (options.windows, options.window_trap) != (None, None):
        raise AesIseError("a board runs its own handlers on 8 windows; drop the window options")
    wants_listing = bool(options.annotate or options.callgrind)
    with open_session(Request(program, options.units, model, wants_listing)) as session:
        outcome = run_attached(command_line(session, arguments), bool(program.board))
        return read_profile(session, model, outcome)


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    if options.threshold is not None and not options.baseline:
        raise AesIseError("--threshold needs --baseline")
    baseline = load_baseline(options.baseline) if options.baseline else None
    annotated = [f for name in options.annotate for f in program.symbols.require_functions(name)]
    destinations = [options.output, options.json, options.csv, options.callgrind]
    check_destinations(destinations, [program.path])

    profile = _run(options, program, arguments)
    if options.json:
        write_report(options.json, as_json(profile))
    if options.csv:
        write_report(options.csv, as_csv(profile))
    if options.callgrind:
        write_report(options.callgrind, as_callgrind(profile, program))
    comparison = Comparison(baseline, profile) if baseline else None
    parts = [as_table(profile, options.top)]
    parts += [as_annotation(profile, program, function) for function in annotated]
    parts += [comparison.as_table()] if comparison else []
    write_report(options.output, "\n".join(parts))

    is_judged = options.threshold is not None
    regressions = comparison.regressions(options.threshold) if comparison and is_judged else []
    for message in (profile.notes if options.output else []) + regressions:
        say(message)
    return profile.status or (REGRESSION_STATUS if regressions else 0)
