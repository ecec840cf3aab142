"""Profiles a program from Python.  Several threads may do so at once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aes_ise.executables.loading import load_program
from aes_ise.profiling.profiles import read_profile
from aes_ise.profiling.results import Profile
from aes_ise.running.capture import run_captured
from aes_ise.running.endings import refuse_if_limited
from aes_ise.running.limits import WHILE_COUNTING, Limits
from aes_ise.running.plugin import Request, Role, open_session
from aes_ise.timing.models import Model
from aes_ise.units import canonical_units


@dataclass
class Measurement(Profile):
    """A program that crashes gives one too, with the cause in `notes`."""

    stdout: bytes
    """Empty unless it was to be kept."""
    stdout_digest: str
    lacked_unit: str | None
    """The unit that was off, if the program died of that."""


def measure(
    program: Path,
    arguments: Sequence[str],
    *,
    model: Model,
    units: str = "all",
    stdin: bytes = b"",
    cold: Collection[str] = (),
    limits: Limits = WHILE_COUNTING,
    keeps_output: bool = False,
    sysroot: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> Measurement:
    """`cold` names the functions that start with empty caches."""
    loaded = load_program(program, sysroot)
    for name in cold:
        loaded.symbols.expect_functions(name)
    roles = dict.fromkeys(cold, Role.COLD)
    request = Request(
        loaded,
        canonical_units(units),
        model,
        roles=roles,
        limits=limits,
        environment=environment or {},
    )
    with open_session(request) as session:
        outcome = run_captured(session, arguments, stdin, keeps_output)
        report = session.report()
        refuse_if_limited(request, outcome, report)
        profile = read_profile(session, model, outcome)
        refused = (report or {}).get("refused", {}) if outcome.signal else {}
    return Measurement(
        **vars(profile),
        stdout=outcome.stdout,
        stdout_digest=outcome.stdout_digest,
        lacked_unit=refused.get("unit"),
    )
