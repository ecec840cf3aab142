"""The aes-ise command.

A subcommand is a module with `configure(parser)`, which adds its options, and
`execute(options)`, which returns the exit status.  Only the one that is asked for is imported.
"""

import argparse
import importlib
import importlib.util
import os
import signal
import sys
from typing import NoReturn

from aes_ise.errors import AesIseError

ERROR_STATUS = 2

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


def main(arguments: list[str] | None = None) -> int:
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        return int(options.execute(options))
    except AesIseError as error:
        message = str(error)
    except BrokenPipeError:
        # Python would otherwise complain again when it flushes stdout on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    print(f"aes-ise: {message}", file=sys.stderr)
    return ERROR_STATUS
