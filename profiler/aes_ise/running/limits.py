"""How long a program may run."""

import argparse
from dataclasses import dataclass

from aes_ise.timing.options import number_from, real_up_to

TIME_STATUS = 124
INSTRUCTIONS_STATUS = 125
LONGEST_SECONDS = 10**8


@dataclass(frozen=True)
class Limits:
    """Zero is no limit."""

    seconds: float = 0
    instructions: int = 0


NO_LIMITS = Limits()
# For commands that run a program many times, often with nobody watching.
WHILE_COUNTING = Limits(600, 10**10)
WHILE_STEPPING = Limits(600, 5 * 10**8)


def add_limit_options(parser: argparse.ArgumentParser, usual: Limits = NO_LIMITS) -> None:
    add = parser.add_argument_group("limits on each run of a program; 0 is none").add_argument
    add(
        "--timeout",
        type=real_up_to(LONGEST_SECONDS),
        default=usual.seconds,
        metavar="SECONDS",
        help=f"end it then, with status {TIME_STATUS} (default: {usual.seconds:g})",
    )
    add(
        "--max-instructions",
        type=number_from(0, 2**63),
        default=usual.instructions,
        metavar="N",
        help=f"end it then, with status {INSTRUCTIONS_STATUS} (default: {usual.instructions})",
    )


def limits_of(options: argparse.Namespace) -> Limits:
    return Limits(options.timeout, options.max_instructions)
