"""The arguments of every command that runs one program."""

import argparse
import contextlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.executables.loading import load_program
from aes_ise.reports.escaping import printable
from aes_ise.running.plugin import Role
from aes_ise.units import canonical_units


def _variable(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE")
    if "," in text:
        raise argparse.ArgumentTypeError("QEMU cannot pass on a comma; join units with +")
    return name, value


def add_program_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTION]... PROGRAM [ARGUMENT]..."
    parser.add_argument(
        "--units",
        type=canonical_units,
        default="all",
        metavar="LIST",
        help="the units that the CPU has (default: all)",
    )
    parser.add_argument(
        "--sysroot",
        type=Path,
        metavar="DIR",
        help="a Linux root, in which a dynamic program finds its libraries and other files",
    )
    parser.add_argument(
        "--env",
        type=_variable,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set this in the program's environment; may be repeated",
    )
    parser.add_argument(
        "command",
        nargs=argparse.REMAINDER,
        metavar="PROGRAM",
        help="a SPARC or MIPS executable or board image; all that follows it is the program's",
    )


def add_function_arguments(parser: argparse.ArgumentParser, function_help: str) -> None:
    for name, summary in (
        ("--function", function_help),
        ("--ignore", "leave it and its callees out; may be repeated"),
    ):
        parser.add_argument(name, action="append", default=[], metavar="FUNCTION", help=summary)


def roles_of(options: argparse.Namespace, program: Program) -> dict[str, Role]:
    for name in *options.function, *options.ignore:
        program.symbols.expect_functions(name)
    return dict.fromkeys(options.function, Role.WATCHED) | dict.fromkeys(
        options.ignore, Role.IGNORED
    )


def program_and_arguments(options: argparse.Namespace) -> tuple[Program, list[str]]:
    words = options.command[1:] if options.command[:1] == ["--"] else options.command
    if not words:
        raise AesIseError("name the program to run")
    return load_program(Path(words[0]), options.sysroot), words[1:]


def files_of(program: Program, arguments: Iterable[str]) -> list[str | Path]:
    """The program, and what its arguments may name for it to read."""
    return [program.path, *program.libraries(), *named_in(arguments)]


def named_in(words: Iterable[str]) -> list[str]:
    return [
        name for word in words for name in (word, word.partition("=")[2]) if os.path.isfile(name)
    ]


def say(message: str) -> None:
    """A closed standard error is no reason to stop, or to change the status."""
    with contextlib.suppress(OSError):
        print(f"aes-ise: {printable(message)}", file=sys.stderr, flush=True)


def say_backtrace(lines: Iterable[str]) -> None:
    with contextlib.suppress(OSError):
        sys.stderr.writelines(f"  {printable(line)}\n" for line in lines)
