"""Why a program ended, where its exit status is not enough, and the calls that led there."""

import signal
from itertools import groupby

from aes_ise.errors import AesIseError
from aes_ise.executables.places import Places
from aes_ise.running.emulator import SIGNAL_STATUS, Outcome
from aes_ise.running.limits import INSTRUCTIONS_STATUS
from aes_ise.running.plugin import RawReport, Request

FAULTS = (signal.SIGILL, signal.SIGTRAP, signal.SIGBUS, signal.SIGFPE, signal.SIGSEGV)
# A shell says nothing of these either.
QUIET_SIGNALS = (signal.SIGINT, signal.SIGPIPE)
STACK_STATUS = SIGNAL_STATUS + signal.SIGSEGV
# In user mode the stack has 8 MiB, unless `ulimit -s` gives it more.
NEARLY_ALL_STACK = 7 << 20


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


def _limit(request: Request, outcome: Outcome, report: RawReport | None) -> str | None:
    limits = request.limits
    at = f" at {request.program.symbols.describe(report['last_address'])}" if report else ""
    if outcome.timed_out:
        return f"the program was stopped{at} after {limits.seconds:g} seconds (--timeout)"
    if report and report["stop"] == INSTRUCTIONS_STATUS:
        count = f"{limits.instructions:,} instructions"
        return f"the program was stopped{at} after {count} (--max-instructions)"
    return None


def refuse_if_limited(request: Request, outcome: Outcome, report: RawReport | None) -> None:
    """For a command that can make nothing of part of a run."""
    if limit := _limit(request, outcome, report):
        raise AesIseError(limit, outcome.status)


def describe_ending(request: Request, outcome: Outcome, report: RawReport | None) -> str | None:
    if (limit := _limit(request, outcome, report)) or outcome.signal is None:
        return limit
    if report and outcome.signal == signal.SIGILL and (refusal := _refusal(request, report)):
        return refusal
    is_fault = outcome.signal in FAULTS
    text = f"the program {'crashed with' if is_fault else 'was ended by'} "
    if report and report["stop"] == STACK_STATUS:
        place = request.program.symbols.describe(report["last_address"])
        return f"{text}a stack overflow at {place}; __stack_size sets the limit"
    text += _signal_name(outcome.signal)
    # A board has gone on to its trap handler, which prints the address.
    if report and not (is_fault and request.program.board):
        text += f" at {request.program.symbols.describe(report['last_address'])}"
    if report and outcome.signal == signal.SIGSEGV:
        depth = report.get("stack_bytes", 0)
        text += f", after a stack overflow to {depth:,} bytes" * (depth > NEARLY_ALL_STACK)
    return text


def _sites(outcome: Outcome, report: RawReport) -> list[tuple[int, int, str]]:
    """A board that traps has gone on to its handler, which is of no interest."""
    calls = [(level, address, kind) for level, address, kind in report["calls"]]
    traps = [index for index, (_, _, kind) in enumerate(calls) if kind == "trap"]
    if traps and outcome.signal in FAULTS and not report["stop"]:
        return calls[traps[0] :]
    return [(calls[0][0] + 1 if calls else 1, report["last_address"], "call"), *calls]


def backtrace(request: Request, outcome: Outcome, report: RawReport | None) -> list[str]:
    """Innermost first.  There is none for an ordinary exit, or if calls were not followed."""
    has_calls = report and request.model and report["threads"] == 1
    is_wanted = describe_ending(request, outcome, report) and outcome.signal not in QUIET_SIGNALS
    if not (report and has_calls and is_wanted):
        return []
    sites = _sites(outcome, report)
    places = Places(request.program, (address for _, address, _ in sites))
    lines, expected = [], sites[0][0]
    for (address, kind), repeats in groupby(sites, lambda site: site[1:]):
        levels = [level for level, _, _ in repeats]
        if levels[0] < expected:
            lines.append(f"... {expected - levels[0]:,} more calls")
        verb = "in" if not lines else "interrupting" if kind == "interrupt" else "called by"
        for frame in places.frames(address):
            lines.append(f"{verb} {frame}")
            verb = "inlined into"
        if len(levels) > 1 and levels[0] - levels[-1] == len(levels) - 1:
            lines[-1] += f", {len(levels)} times"
        elif len(levels) > 1:
            lines[-1] += f", recursively through {levels[0] - levels[-1] + 1:,} calls"
        expected = levels[-1] - 1
    return lines
