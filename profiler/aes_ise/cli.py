"""The aes-ise command.

A subcommand is a module with `configure(parser)`, which adds its options, and
`execute(options)`, which returns the exit status.  Only the one that is asked for is imported.
"""

import argparse
import contextlib
import importlib
import importlib.util
import io
import os
import signal
import sys
from typing import NoReturn

from aes_ise.errors import ERROR_STATUS, AesIseError
from aes_ise.processes import Interrupted, supervision
from aes_ise.reports.destinations import STANDARD_OUTPUT, write_report
from aes_ise.reports.escaping import printable

COMMANDS = {
    "run": ("aes_ise.commands.run", "run a program on the emulator"),
    "profile": ("aes_ise.commands.profile", "count cycles, stalls and bytes per function"),
    "bench": ("aes_ise_bench.command", "compare the unit sets side by side"),
    "synth": ("aes_ise_synth.command", "measure the area, clock and energy of a set of units"),
    "leak": ("aes_ise.commands.leak", "find what depends on a secret, and what is left of it"),
    "power": ("aes_ise.commands.power", "simulate power traces, and test or attack them"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise AesIseError(f"{message} (see '{self.prog} --help')")

    def print_help(self, file: object = None) -> None:
        write_report(None if file else STANDARD_OUTPUT, self.format_help())


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="aes-ise", description=sys.modules["aes_ise"].__doc__)
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        if not importlib.util.find_spec(module_name.partition(".")[0]):
            continue
        subparser = subparsers.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        if arguments[:1] == [name]:
            module = importlib.import_module(module_name)
            module.configure(subparser)
            subparser.set_defaults(execute=module.execute)
    if not arguments:
        parser.print_help(sys.stderr)
        sys.exit(ERROR_STATUS)
    return parser.parse_args(arguments)


def _prepare_streams() -> None:
    """A closed stream gets a file that refuses every use, or the next file would take its place."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDONLY if descriptor else os.O_WRONLY), descriptor)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, open(descriptor, "w" if descriptor else "r", closefd=False))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _execute(arguments: list[str]) -> int:
    try:
        with supervision():
            options = _parse(arguments)
            status = int(options.execute(options))
            write_report(STANDARD_OUTPUT, "")
            return status
    except Interrupted as interruption:
        return 128 + interruption.signal
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except AesIseError as error:
        message, status = str(error), error.status
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        status = ERROR_STATUS
    except Exception as error:
        # Python's own status for this would be 1, which says that a check has failed.
        if os.environ.get("AES_ISE_TRACEBACK"):
            raise
        message, status = (
            f"internal error: {error!r}; AES_ISE_TRACEBACK=1 shows where",
            ERROR_STATUS,
        )
    with contextlib.suppress(OSError):
        print(f"aes-ise: {printable(message)}", file=sys.stderr, flush=True)
    return status


def main(arguments: list[str] | None = None) -> int:
    _prepare_streams()
    status = _execute(sys.argv[1:] if arguments is None else arguments)
    # Python flushes once more on the way out, and would complain again and change the status.
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
