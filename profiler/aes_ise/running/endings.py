"""One line on why a program ended, where its exit status is not enough."""

import signal

from aes_ise.running.emulator import Outcome
from aes_ise.running.plugin import RawReport, Request

FAULTS = (signal.SIGILL, signal.SIGTRAP, signal.SIGBUS, signal.SIGFPE, signal.SIGSEGV)


def _signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f"signal {number}"


def _refusal(request: Request, report: RawReport) -> str | None:
    refused = report.get("refused")
    # A program may probe for a unit under a signal handler, and die later of something else.
    if not refused or not (request.program.board or refused["address"] == report["last_address"]):
        return None
    place = request.program.symbols.describe(refused["address"])
    if "name" not in refused:
        return f"the word {refused['word']:#010x} at {place} is a reserved encoding"
    return (
        f"the instruction {refused['name']} at {place} needs the unit {refused['unit']}, "
        f"which is off (--units {request.units})"
    )


def describe_ending(request: Request, outcome: Outcome, report: RawReport | None) -> str | None:
    if outcome.signal is None:
        return None
    if report and outcome.signal == signal.SIGILL and (refusal := _refusal(request, report)):
        return refusal
    is_fault = outcome.signal in FAULTS
    text = f"the program {'crashed with' if is_fault else 'was ended by'} "
    text += _signal_name(outcome.signal)
    # A board has gone on to its trap handler, which prints the address.
    if report and not (is_fault and request.program.board):
        text += f" at {request.program.symbols.describe(report['last_address'])}"
    return text
