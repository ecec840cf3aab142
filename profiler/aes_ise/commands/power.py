"""aes-ise power: simulates a function's power traces, and tests or attacks them."""

import argparse
import hashlib
import json
from pathlib import Path

from aes_ise.commands.common import (
    add_function_arguments,
    add_program_arguments,
    files_of,
    program_and_arguments,
    roles_of,
)
from aes_ise.errors import AesIseError
from aes_ise.power.cpa import KEY_BYTES, attack
from aes_ise.power.models import MODELS
from aes_ise.power.plots import plot_attack, plot_t_test
from aes_ise.power.records import Experiment
from aes_ise.power.report import attack_report, t_test_report
from aes_ise.power.saving import check_folder, saving
from aes_ise.power.simulation import Simulation
from aes_ise.power.t_test import t_test
from aes_ise.reports.destinations import check_destinations, write_text_and_json
from aes_ise.reports.pictures import check_picture
from aes_ise.running.limits import WHILE_STEPPING, add_limit_options, limits_of
from aes_ise.running.plugin import Request
from aes_ise.timing import models as pipelines
from aes_ise.timing.options import number_from, real_up_to

LEAK_STATUS = 1
DEFAULT_BYTES = 16
LONGEST_FIELD = 1 << 16
# With fewer, the t-test could not tell a leak from chance.
FEWEST_TRACES = 100
MOST_NOISE = 10**6


def _hexadecimal(text: str) -> bytes:
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not bytes in hexadecimal") from None


def _add_record_arguments(parser: argparse.ArgumentParser) -> None:
    summary = (
        "For each trace, the program reads a key, an input and random bytes from standard input, "
        "and calls the function once."
    )
    add = parser.add_argument_group("the records", summary).add_argument
    length = number_from(0, LONGEST_FIELD)
    for name in "key", "input":
        add(f"--{name}-bytes", type=length, metavar="N", help=f"(default: {DEFAULT_BYTES})")
        add(f"--{name}", type=_hexadecimal, metavar="HEX", help=f"the fixed {name}")
    add("--random-bytes", type=length, default=0, metavar="N", help="for masks (default: 0)")
    add(
        "--shares",
        type=number_from(1, 8),
        default=1,
        metavar="N",
        help="give the key and the input as N shares each, which XOR to them (default: 1)",
    )
    add("--zero-masks", action="store_true", help="zero the random bytes and all shares but one")
    add(
        "--vary",
        choices=["input", "key"],
        default="input",
        help="which of the two is random in half the traces (default: input)",
    )
    add("--seed", type=number_from(0, 2**64), default=0, metavar="N", help="for all that is random")


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    add_function_arguments(parser, "each call of it makes one trace; required")
    parser.epilog = (
        "Exits with 1 if the t-test finds a leak, 2 on an error, and otherwise 0. The models are "
        + "; ".join(f"{name}, {meaning}" for name, meaning in MODELS.items())
        + "."
    )
    add = parser.add_argument
    add(
        "--traces",
        type=number_from(FEWEST_TRACES, 10**9),
        default=10_000,
        metavar="N",
        help="how many (default: %(default)s)",
    )
    add("--model", action="append", choices=MODELS, help="use only this one; may be repeated")
    add(
        "--noise",
        type=real_up_to(MOST_NOISE),
        default=0.0,
        metavar="SIGMA",
        help="add Gaussian noise of this deviation, in bits, to every sample",
    )
    add("--cpa", action="store_true", help="recover the key of an AES encryption, with no t-test")
    add("--plot", type=Path, metavar="FILE", help="draw the result as .png, .svg or .pdf")
    add("--save", type=Path, metavar="FOLDER", help="save the traces and records as .npy files")
    add("--json", metavar="FILE", help="write the result as JSON; - is standard output")
    _add_record_arguments(parser)
    add_limit_options(parser, WHILE_STEPPING)


def _fixed_value(name: str, value: bytes | None, length: int | None) -> bytes:
    """It does not follow the seed, so that a second seed repeats the same test."""
    if value is None:
        return hashlib.shake_128(name.encode()).digest(DEFAULT_BYTES if length is None else length)
    if length not in (None, len(value)):
        raise AesIseError(f"--{name} has {len(value)} bytes, and --{name}-bytes says {length}")
    return value


def _experiment(options: argparse.Namespace) -> Experiment:
    key = _fixed_value("key", options.key, options.key_bytes)
    text = _fixed_value("input", options.input, options.input_bytes)
    varies_key = options.vary == "key"
    if not (key if varies_key else text):
        raise AesIseError(f"the {options.vary} has no bytes to vary; see --vary")
    if options.zero_masks and (options.shares, options.random_bytes) == (1, 0):
        raise AesIseError("--zero-masks needs --shares or --random-bytes")
    if options.cpa and (varies_key or min(len(key), len(text)) < KEY_BYTES):
        raise AesIseError(f"--cpa needs a fixed key and an input of at least {KEY_BYTES} bytes")
    if options.cpa and options.input is not None:
        raise AesIseError("--cpa makes every input random, and so takes no --input")
    return Experiment(
        key,
        text,
        options.random_bytes,
        options.shares,
        varies_key,
        has_fixed_group=not options.cpa,
        zeroes_masks=options.zero_masks,
    )


def execute(options: argparse.Namespace) -> int:
    program, arguments = program_and_arguments(options)
    if not options.function:
        raise AesIseError("name the function to trace with --function")
    experiment = _experiment(options)
    pipeline = pipelines.MODELS[pipelines.DEFAULT_MODELS[program.arch]]
    roles = roles_of(options, program)
    request = Request(
        program,
        options.units,
        pipeline,
        roles=roles,
        samples_power=True,
        limits=limits_of(options),
        environment=dict(options.env),
    )
    check_destinations([options.json, options.plot], [*files_of(program, arguments), options.save])
    if options.plot:
        check_picture(options.plot)
    models = [name for name in MODELS if name in (options.model or MODELS)]
    simulation = Simulation(request, arguments, experiment, models, options.noise, options.seed)
    batches = simulation.batches(options.traces)
    if options.save:
        check_folder(options.save)
        batches = saving(batches, options.save, models, options.traces)

    if options.cpa:
        recovery = attack(batches, experiment.key, options.traces)
        report = attack_report(program, recovery)
        if options.plot:
            plot_attack(recovery, options.plot)
    else:
        test = t_test(batches, models)
        report = t_test_report(program, test)
        if options.plot:
            plot_t_test(test, options.plot)
    write_text_and_json(options.json, report.text, json.dumps(report.data, indent=1) + "\n")
    return LEAK_STATUS if report.data.get("leaks") else 0
