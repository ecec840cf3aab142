"""aes-ise run: behaves as the program, and explains a crash."""

import argparse
import shlex

from aes_ise import prefix
from aes_ise.commands.common import add_program_arguments, program_and_arguments, say, say_backtrace
from aes_ise.errors import AesIseError
from aes_ise.running.emulator import command_line, run_attached
from aes_ise.running.endings import QUIET_SIGNALS, backtrace, describe_ending
from aes_ise.running.gdb_relay import GdbRelay
from aes_ise.running.limits import add_limit_options, limits_of
from aes_ise.running.plugin import Request, open_session
from aes_ise.timing.models import DEFAULT_MODELS, MODELS
from aes_ise.timing.options import number_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--gdb",
        type=number_from(0, 65535),
        metavar="PORT",
        help="wait for a debugger on 127.0.0.1:PORT; 0 takes a free port",
    )
    add_limit_options(parser)


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    # The plugin follows calls only along with a model, and a debugger would move them under it.
    can_follow = options.gdb is None and not program.has_compressed_code
    if options.max_instructions and not can_follow:
        raise AesIseError("--max-instructions cannot count under --gdb, or in MIPS16 or microMIPS")
    model = MODELS[DEFAULT_MODELS[program.arch]] if can_follow else None
    request = Request(
        program,
        options.units,
        model,
        limits=limits_of(options),
        environment=dict(options.env),
        repeats=False,
    )
    with open_session(request) as session:
        gdb_socket = None if options.gdb is None else session.folder / "gdb"
        command = command_line(session, arguments, gdb_socket)
        relay = GdbRelay(options.gdb, gdb_socket) if gdb_socket else None
        if relay:
            say(f"waiting for gdb: target remote {relay.address}")
            sources = shlex.quote(str(prefix.root() / "src"))
            say(f"for the sources of libaes and the runtime: directory {sources}")
        outcome = run_attached(session, command)
        if relay:
            relay.finish()
        report = session.report()
    ending = describe_ending(request, outcome, report)
    if ending and outcome.signal not in QUIET_SIGNALS:
        say(ending)
        say_backtrace(backtrace(request, outcome, report))
    return outcome.status
