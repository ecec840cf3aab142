"""The command-line options that choose and refine a model."""

import argparse
import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn

from aes_ise.errors import AesIseError
from aes_ise.timing import caches
from aes_ise.timing.models import BRANCH_RULES, MEMORIES, MODELS, MULTIPLIERS, SYSTEMS, Model
from aes_ise.units import parse_units

MOST_CYCLES = 1000
SPARC_ONLY = ("branch", "windows", "window_trap", "memory")
PLAIN = (*SPARC_ONLY, "multiplier", "load_delay", "wait_states", "unit_count")
BY_UNIT = ("unit_latency", "unit_pipeline")
CACHES = ("icache", "dcache")


def number_from(least: int, most: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a number from {least} to {most}")
        return int(text)

    return parse


def real_up_to(most: int) -> Callable[[str], float]:
    """An argparse type, for a number that is not negative."""

    def parse(text: str) -> float:
        with contextlib.suppress(ValueError):
            if 0 <= float(text) <= most:
                return float(text)
        raise argparse.ArgumentTypeError(f"'{text}' is not a number from 0 to {most}")

    return parse


def _cycles_by_unit(text: str) -> list[tuple[str, int]]:
    pairs = []
    for item in text.split(","):
        units, equals, cycles = item.partition("=")
        if not equals:
            raise argparse.ArgumentTypeError(f"'{item}' is not UNIT=CYCLES")
        count = number_from(1, MOST_CYCLES)(cycles.strip())
        pairs += [(unit, count) for unit in parse_units(units)]
    return pairs


def add_model_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("pipeline model").add_argument
    add(
        "--system",
        choices=SYSTEMS,
        help="a measured CPU with its caches and memory, which the other options refine",
    )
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
    add("--memory", choices=MEMORIES, help="SPARC (default: sram on leon2, ideal on leon3)")
    add(
        "--wait-states",
        type=number_from(0, MOST_CYCLES),
        metavar="N",
        help="memory wait states (default: 0)",
    )
    add(
        "--unit-latency",
        type=_cycles_by_unit,
        action="extend",
        metavar="UNIT=CYCLES,...",
        help="cycles that each instruction of a unit takes (default: 1, and 2 for mmul16)",
    )
    add(
        "--unit-pipeline",
        type=_cycles_by_unit,
        action="extend",
        metavar="UNIT=STAGES,...",
        help="a unit that takes an instruction every cycle; with 2, its result is a cycle late",
    )
    add(
        "--unit-count",
        type=number_from(1, 2),
        metavar="N",
        help="mips2way: copies of the units; with 2, two of their instructions can issue together",
    )
    add("--windows", type=number_from(3, 32), metavar="N", help="SPARC: windows (default: 8)")
    add(
        "--window-trap",
        type=number_from(0, 100 * MOST_CYCLES),
        metavar="CYCLES",
        help="SPARC: the cost of a window overflow or underflow",
    )
    for name, what in ("--icache", "an instruction"), ("--dcache", "a data"):
        add(name, type=caches.parse_fields, metavar="CACHE", help=f"{what} cache: {caches.SYNTAX}")


def _flag(key: str) -> str:
    return "--" + key.replace("_", "-")


def _check(model: Model, options: argparse.Namespace) -> None:
    for key in SPARC_ONLY:
        if getattr(options, key) is not None and model.arch != "sparc":
            raise AesIseError(f"{_flag(key)} is for leon2 and leon3, not for {model.name}")
    if model.unit_count and not MODELS[model.name].unit_count:
        raise AesIseError(f"--unit-count is for mips2way, not for {model.name}")
    if model.multiplier not in MULTIPLIERS[model.arch]:
        choices = " or ".join(MULTIPLIERS[model.arch])
        raise AesIseError(f"{model.name} has no {model.multiplier} multiplier; choose {choices}")
    for unit in sorted(dict(model.unit_latency).keys() & dict(model.unit_pipeline).keys()):
        raise AesIseError(f"{unit} can have --unit-latency or --unit-pipeline, but not both")


def model_from_options(name: str, options: argparse.Namespace) -> Model:
    """Raises AesIseError for an option that this model lacks."""
    if name not in MODELS:
        raise AesIseError(f"unknown model '{name}'; the models are {', '.join(MODELS)}")
    model = SYSTEMS[options.system] if options.system else MODELS[name]
    if model.name != name:
        raise AesIseError(f"the CPU of --system {options.system} is {model.name}, not {name}")
    given = {key: getattr(options, key) for key in PLAIN if getattr(options, key) is not None}
    given |= {key: tuple(dict(getattr(options, key) or ()).items()) for key in BY_UNIT}
    for key in CACHES:
        if fields := getattr(options, key):
            given[key] = caches.refined(getattr(model, key), fields, _flag(key))
    model = replace(model, **given)
    _check(model, options)
    return model


def refinements(options: argparse.Namespace) -> str:
    """The options other than --system, spelt in one way that `parse_model` reads back."""
    values = {key: getattr(options, key) for key in (*PLAIN, *BY_UNIT, *CACHES)}
    for key in (*BY_UNIT, *CACHES):
        values[key] = ",".join(f"{k}={v}" for k, v in dict(values[key] or ()).items()) or None
    return " ".join(f"{_flag(key)} {value}" for key, value in values.items() if value is not None)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise AesIseError(message)


def parse_model(name: str, text: str) -> Model:
    parser = _Parser(add_help=False, allow_abbrev=False)
    add_model_options(parser)
    return model_from_options(name, parser.parse_args(text.split()))
