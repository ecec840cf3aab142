"""The pipeline models and their options.  `aes_ise.timing.costs` turns one into cycle costs."""

import argparse
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from aes_ise.errors import AesIseError
from aes_ise.timing import caches
from aes_ise.timing.caches import Cache
from aes_ise.units import parse_units

MULTIPLIERS = {
    "sparc": ("32x32", "32x16", "32x8", "16x16", "iterative"),
    "mips": ("32x16", "iterative"),
}
BRANCH_RULES = ("held", "free", "predicted")
MOST_CYCLES = 1000


@dataclass(frozen=True)
class Model:
    """`branch` and `windows` are None on MIPS; `window_trap` is None for the model's own cost."""

    name: str
    arch: str
    multiplier: str
    branch: str | None = None
    windows: int | None = None
    window_trap: int | None = None
    load_delay: int = 1
    wait_states: int = 0
    unit_latency: tuple[tuple[str, int], ...] = ()
    icache: Cache | None = None
    dcache: Cache | None = None

    def settings(self) -> dict[str, object]:
        """The options in force, for a report."""
        values = asdict(self) | {"unit_latency": dict(self.unit_latency) or None}
        del values["name"], values["arch"]
        return {name: value for name, value in values.items() if value is not None}


MODELS = {
    model.name: model
    for model in (
        Model("leon2", "sparc", multiplier="16x16", branch="held", windows=8),
        Model("leon3", "sparc", multiplier="16x16", branch="predicted", windows=8),
        Model("mips4k", "mips", multiplier="32x16"),
        Model("mips2way", "mips", multiplier="32x16"),
    )
}
DEFAULT_MODELS = {"sparc": "leon2", "mips": "mips4k"}
SPARC_ONLY = ("branch", "windows", "window_trap")
OPTIONS = (*SPARC_ONLY, "multiplier", "load_delay", "wait_states", "icache", "dcache")


def number_from(least: int, most: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a number from {least} to {most}")
        return int(text)

    return parse


def _unit_latencies(text: str) -> list[tuple[str, int]]:
    latencies = []
    for item in text.split(","):
        units, equals, cycles = item.partition("=")
        if not equals:
            raise argparse.ArgumentTypeError(f"'{item}' is not UNIT=CYCLES")
        count = number_from(1, MOST_CYCLES)(cycles.strip())
        latencies += [(unit, count) for unit in parse_units(units)]
    return latencies


def add_model_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("pipeline model").add_argument
    add(
        "--load-delay",
        type=number_from(0, 8),
        metavar="N",
        help="cycles before a loaded register can be read (default: 1)",
    )
    add(
        "--branch",
        choices=BRANCH_RULES,
        help="SPARC: a branch after a compare (default: held on leon2, predicted on leon3)",
    )
    add(
        "--multiplier",
        choices=MULTIPLIERS["sparc"],
        help="default: 16x16 on SPARC; MIPS has 32x16, the default, and iterative",
    )
    add(
        "--wait-states",
        type=number_from(0, MOST_CYCLES),
        metavar="N",
        help="memory wait states (default: 0)",
    )
    add(
        "--unit-latency",
        type=_unit_latencies,
        action="extend",
        metavar="UNIT=CYCLES,...",
        help="cycles that each instruction of a unit takes (default: 1, and 2 for mmul16)",
    )
    add("--windows", type=number_from(3, 32), metavar="N", help="SPARC: windows (default: 8)")
    add(
        "--window-trap",
        type=number_from(0, 100 * MOST_CYCLES),
        metavar="CYCLES",
        help="SPARC: the cost of a window overflow or underflow",
    )
    for name, what in ("--icache", "an instruction"), ("--dcache", "a data"):
        add(name, type=caches.parse_cache, metavar="CACHE", help=f"{what} cache: {caches.SYNTAX}")


def model_from_options(name: str, options: argparse.Namespace) -> Model:
    """Raises AesIseError for an option that this model lacks."""
    if name not in MODELS:
        raise AesIseError(f"unknown model '{name}'; the models are {', '.join(MODELS)}")
    given = {key: getattr(options, key) for key in OPTIONS if getattr(options, key) is not None}
    latencies = tuple(dict(options.unit_latency or ()).items())
    model = replace(MODELS[name], unit_latency=latencies, **given)
    for key in SPARC_ONLY:
        if key in given and model.arch != "sparc":
            raise AesIseError(f"--{key.replace('_', '-')} is for leon2 and leon3, not for {name}")
    if model.multiplier not in MULTIPLIERS[model.arch]:
        choices = " or ".join(MULTIPLIERS[model.arch])
        raise AesIseError(f"{name} has no {model.multiplier} multiplier; choose {choices}")
    return model
