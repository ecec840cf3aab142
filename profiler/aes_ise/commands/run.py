"""aes-ise run: behaves as the program, and explains a crash."""

import argparse
import signal

from aes_ise.commands.common import add_program_arguments, program_and_arguments, say
from aes_ise.running.emulator import command_line, run_attached
from aes_ise.running.endings import describe_ending
from aes_ise.running.gdb_relay import GdbRelay
from aes_ise.running.plugin import Request, open_session
from aes_ise.timing.options import number_from

# A shell says nothing of these either.
QUIET_SIGNALS = (signal.SIGINT, signal.SIGPIPE)


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--gdb",
        type=number_from(0, 65535),
        metavar="PORT",
        help="wait for a debugger on 127.0.0.1:PORT; 0 takes a free port",
    )


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    request = Request(program, options.units)
    with open_session(request) as session:
        gdb_socket = None if options.gdb is None else session.folder / "gdb"
        command = command_line(session, arguments, gdb_socket)
        relay = GdbRelay(options.gdb, gdb_socket) if gdb_socket else None
        if relay:
            say(f"waiting for gdb: target remote {relay.address}")
        outcome = run_attached(command, bool(program.board))
        if relay:
            relay.finish()
        ending = describe_ending(request, outcome, session.report())
    if ending and outcome.signal not in QUIET_SIGNALS:
        say(ending)
    return outcome.status
