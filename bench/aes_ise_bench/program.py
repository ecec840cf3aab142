"""A user's own program, compiled for each unit set."""

import hashlib
import tempfile
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.profiling.measure import measure
from aes_ise_bench import catalogue
from aes_ise_bench.jobs import CompileError, Settings
from aes_ise_bench.plots import Point
from aes_ise_bench.rows import Record
from aes_ise_bench.tables import Table

LEVELS = {"speed": "-O2", "size": "-Os"}


@dataclass(frozen=True)
class Program:
    sources: list[Path]
    cflags: list[str]
    arguments: list[str]
    stdin: bytes


@dataclass(frozen=True)
class Variant:
    cpu: str
    build: str
    units: frozenset[str]
    backend: str = ""
    """Forced with LIBAES_BACKEND; empty for the default."""


@dataclass(frozen=True)
class Outcome:
    variant: Variant
    note: str = ""
    status: int = 0
    output_digest: str = ""
    instructions: int | None = None
    cycles: int | None = None
    code_bytes: int | None = None
    data_bytes: int | None = None
    ram_bytes: int | None = None
    speedup: float | None = None

    @property
    def bytes(self) -> int:
        return (self.code_bytes or 0) + (self.data_bytes or 0)

    def flattened(self) -> Record:
        record = asdict(self)
        units = self.variant.units
        return {
            **record.pop("variant"),
            "units": catalogue.unit_list(units),
            **record,
            "gates": catalogue.gates(units),
        }


def default_choices() -> list[tuple[frozenset[str], str]]:
    """No units first; then the tables, and each set that libaes would use, also for GHASH."""
    none = frozenset[str]()
    ours = reversed(catalogue.backends("aes").values())
    sets = dict.fromkeys([none, *(b.units for b in ours if b.constant_time and not b.stateful)])
    hashes = catalogue.hashes(constant_time_only=True)
    extras = dict.fromkeys(catalogue.ghash(name, "speed").units for name in hashes)
    choices = [(units | extra, "") for units in sets for extra in extras]
    choices.insert(1, (none, "ttable"))
    return [*choices, (frozenset({"desperm", "desf"}), ""), (frozenset({"mmul16"}), "")]


def _measure(settings: Settings, program: Program, variant: Variant) -> Outcome:
    model, units = settings.models[variant.cpu], catalogue.unit_list(variant.units)
    executable = Path(tempfile.mkdtemp(dir=settings.folder)) / "program"
    forced = [f"-DLIBAES_BACKEND={variant.backend}"] if variant.backend else []
    try:
        flags = [LEVELS[variant.build], f"-maes-ise={units}", *forced, *program.cflags]
        libraries = ["-laes", "-llegacy-ciphers"]
        settings.gcc(model.arch, *program.sources, *flags, *libraries, "-o", executable)
    except CompileError as error:
        return Outcome(variant, note=str(error))
    result = measure(executable, program.arguments, model=model, units=units, stdin=program.stdin)
    stack = max((function.stack_bytes for function in result.functions), default=0)
    return Outcome(
        variant,
        status=result.status,
        output_digest=hashlib.sha256(result.stdout).hexdigest(),
        instructions=result.instructions,
        cycles=result.cycles,
        code_bytes=result.sizes.code,
        data_bytes=result.sizes.read_only + result.sizes.data,
        ram_bytes=result.sizes.data + result.sizes.bss + stack,
    )


def _compared(outcomes: list[Outcome], drop_repeats: bool) -> list[Outcome]:
    """Sets each outcome against the first that ran."""
    ran = [outcome for outcome in outcomes if outcome.cycles]
    if not ran:
        raise AesIseError(outcomes[0].note)
    first, seen, kept = ran[0], set(), []
    for outcome in outcomes:
        figures = (outcome.cycles, outcome.code_bytes, outcome.note)
        if drop_repeats and figures in seen:
            continue
        seen.add(figures)
        if outcome.cycles and first.cycles:
            notes = [f"exit status {outcome.status}"] if outcome.status else []
            notes += ["its output differs"] if outcome.output_digest != first.output_digest else []
            speedup = round(first.cycles / outcome.cycles, 2)
            outcome = replace(outcome, speedup=speedup, note="; ".join(notes))
        kept.append(outcome)
    return kept


def compare(
    settings: Settings,
    program: Program,
    builds: list[str],
    unit_sets: list[frozenset[str]],
) -> dict[str, list[Outcome]]:
    """The outcomes by the titles of their tables."""
    for source in program.sources:
        if not source.is_file():
            raise AesIseError(f"{source}: no such file")
    choices = [(units, "") for units in dict.fromkeys([frozenset[str](), *unit_sets])]
    variants = [
        Variant(cpu, build, units, backend)
        for cpu in settings.models
        for build in builds
        for units, backend in (choices if unit_sets else default_choices())
    ]
    outcomes = settings.each(lambda each: _measure(settings, program, each), variants, "Measuring")
    return {
        f"{program.sources[0].name} on {cpu}, {LEVELS[build]}": _compared(
            [o for o in outcomes if (o.variant.cpu, o.variant.build) == (cpu, build)], not unit_sets
        )
        for cpu in settings.models
        for build in builds
    }


def label_of(outcome: Outcome) -> str:
    variant = outcome.variant
    units = catalogue.unit_list(variant.units)
    return f"{units} ({variant.backend})" if variant.backend else units


def outcome_tables(groups: dict[str, list[Outcome]], dropped_repeats: bool) -> list[Table]:
    header = ["units", "cycles", "speed-up", "code", "data", "RAM", "gates", "note"]
    tables = [
        Table(
            title,
            header,
            [
                [
                    *(label_of(o), o.cycles, o.speedup, o.code_bytes, o.data_bytes, o.ram_bytes),
                    *(catalogue.gates(o.variant.units), o.note),
                ]
                for o in outcomes
            ],
        )
        for title, outcomes in groups.items()
    ]
    note = "The figures are for the whole program. Speed-up is against the first row that ran."
    tables[-1].notes = [note + " Unit sets that change nothing are left out." * dropped_repeats]
    return tables


def panels(groups: dict[str, list[Outcome]], by_area: bool) -> dict[str, list[Point]]:
    return {
        title: [
            Point(label_of(o), "unit set", x, o.cycles)
            for o in outcomes
            if o.cycles
            and (x := catalogue.gates(o.variant.units) if by_area else o.bytes) is not None
        ]
        for title, outcomes in groups.items()
    }
