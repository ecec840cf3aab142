"""From the plugin's raw figures to a Profile."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from aes_ise.errors import AesIseError
from aes_ise.executables.dynamic import DynamicProgram
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import UNKNOWN_CODE, Symbol
from aes_ise.profiling.results import (
    CacheProfile,
    Call,
    FunctionProfile,
    InstructionProfile,
    Misses,
    Profile,
)
from aes_ise.running.emulator import Outcome
from aes_ise.running.endings import backtrace, describe_ending, refuse_if_limited
from aes_ise.running.plugin import RawReport, Request, Session
from aes_ise.timing.costs import miss_cycles
from aes_ise.timing.models import Model

UNNAMED_DATA = "[stack, heap and unnamed data]"
NO_VICTIM = -1
STRIPPED = "the program is stripped, so there are totals but no functions"
THREADED = "the program started threads, and only the first is counted"
HARMLESS_NOTES = (STRIPPED, THREADED)


def _largest_first(counts: dict[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _sum(parts: Iterable[dict[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for part in parts:
        total.update(part)
    return _largest_first(total)


def _functions(symbols: list[Symbol], report: RawReport) -> list[FunctionProfile]:
    functions = []
    for figures in report["functions"]:
        symbol = symbols[figures.pop("index")]
        functions.append(FunctionProfile(symbol.name, symbol.address, symbol.size, **figures))
    return sorted(functions, key=lambda function: (-function.cycles, function.address))


def _listing(symbols: list[Symbol], report: RawReport) -> list[InstructionProfile]:
    return [
        InstructionProfile(
            address,
            symbols[function].name,
            count,
            cycles,
            stalls,
            [Call(symbols[callee].name, *figures) for callee, *figures in sorted(calls)],
        )
        for address, function, count, cycles, stalls, calls in sorted(report["listing"])
    ]


def _misses(names: list[str], evictions: list[list[int]]) -> list[Misses]:
    misses: Counter[str] = Counter()
    victims: dict[str, Counter[str]] = defaultdict(Counter)
    for region, victim, count in evictions:
        misses[names[region]] += count
        if victim != NO_VICTIM:
            victims[names[region]][names[victim]] += count
    return [
        Misses(name, count, _largest_first(victims[name]))
        for name, count in _largest_first(misses).items()
    ]


def _caches(session: Session, model: Model, report: RawReport) -> dict[str, CacheProfile]:
    caches = {}
    for key, cache, unnamed in (
        ("icache", model.icache, UNKNOWN_CODE),
        ("dcache", model.dcache, UNNAMED_DATA),
    ):
        if cache:
            names = [name or unnamed for name in session.layout.regions]
            raw = report[key]
            symbols = _misses(names, raw["evictions"])
            caches[key] = CacheProfile(
                miss_cycles(model, cache), raw["accesses"], raw["misses"], symbols
            )
    return caches


def _is_stripped(program: Program) -> bool:
    return not (program.symbols.functions or program.is_dynamic)


def notes_on_files(program: Program) -> list[str]:
    displaced = program.displaced() if isinstance(program, DynamicProgram) else []
    return [
        f"{new.path.name} was loaded where {old.path.name} had been, and lines and instructions at "
        "those addresses are shown as the later one's"
        for old, new in displaced
    ]


def _notes(request: Request, outcome: Outcome, report: RawReport) -> list[str]:
    notes = []
    if ending := describe_ending(request, outcome, report):
        notes.append(ending)
    if _is_stripped(request.program):
        notes.append(STRIPPED)
    if report["threads"] > 1:
        notes.append(THREADED)
    return notes + notes_on_files(request.program)


def require_report(session: Session, outcome: Outcome) -> RawReport:
    report = session.report()
    if report is None:
        refuse_if_limited(session.request, outcome, None)
        complaint = outcome.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        cause = complaint or "it was killed, called exec, or could not start or write them"
        raise AesIseError(
            f"the emulator ended with status {outcome.status} and no figures: {cause}"
        )
    return report


def read_profile(session: Session, model: Model, outcome: Outcome) -> Profile:
    request = session.request
    program = request.program
    report = require_report(session, outcome)
    symbols = session.layout.functions
    functions = _functions(symbols, report)
    return Profile(
        program=str(program.path),
        cpu=model.name,
        model=model.settings(),
        status=outcome.status,
        instructions=report["instructions"],
        cycles=report["cycles"],
        stalls=_sum(function.stalls for function in functions),
        units=_sum(function.units for function in functions),
        sizes=program.sizes,
        stack_bytes=report["stack_bytes"],
        caches=_caches(session, model, report),
        notes=_notes(request, outcome, report),
        functions=[] if _is_stripped(program) else functions,
        backtrace=backtrace(request, outcome, report),
        groups=[],
        listing=_listing(symbols, report),
    )
