"""Profiles a program from Python.  Several threads may do so at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from aes_ise.executables.elf import load_program
from aes_ise.profiling.profiles import read_profile
from aes_ise.profiling.results import Profile
from aes_ise.running.emulator import run_captured
from aes_ise.running.plugin import Request, open_session
from aes_ise.timing.models import Model
from aes_ise.units import canonical_units


@dataclass
class Measurement(Profile):
    """A program that crashes gives one too, with the cause in `notes`."""

    stdout: bytes
    stderr: bytes


def measure(
    program: Path,
    arguments: Sequence[str],
    *,
    model: Model,
    units: str = "all",
    stdin: bytes = b"",
) -> Measurement:
    request = Request(load_program(program), canonical_units(units), model)
    with open_session(request) as session:
        outcome = run_captured(session, arguments, stdin)
        profile = read_profile(session, model, outcome)
    return Measurement(**vars(profile), stdout=outcome.stdout, stderr=outcome.stderr)
