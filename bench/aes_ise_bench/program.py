"""A user's own program, compiled for each unit set."""

import contextlib
import itertools
import re
import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.profiling.measure import measure
from aes_ise.timing.models import Model
from aes_ise_bench import catalogue
from aes_ise_bench.counts import Counted, unit_instructions
from aes_ise_bench.hardware import Chip, Hardware, chip_of, design_of, figures_of, rounded
from aes_ise_bench.jobs import CompileError, Settings, run_tool
from aes_ise_bench.plots import Point
from aes_ise_bench.rows import Record
from aes_ise_bench.tables import Quoted, Table, hardware_cells, hardware_notes
from aes_ise_synth.design import TWO_STAGE_UNITS

LEVELS = {"speed": "-O2", "size": "-Os"}

# With these the libraries use no unit unless the program names a back end that does.
WITHOUT_UNITS = (
    *("-w", "-DLIBAES_BACKEND=bitsliced", "-DLIBAES_GHASH=nomul"),
    *("-DLEGACY_DES_BACKEND=logic", "-DLEGACY_IDEA_BACKEND=mul"),
)


@dataclass(frozen=True)
class Program:
    sources: list[Path]
    cflags: list[str]
    arguments: list[str]
    stdin: bytes

    def operands(self) -> list[str]:
        """The compiler would take -o.c for an option, and @a.c for a file of them."""
        return [f"./{path}" if str(path)[0] in "-@" else str(path) for path in self.sources]


@dataclass(frozen=True)
class Variant:
    model: Model
    build: str
    units: frozenset[str]
    backend: str = ""
    """Forced with LIBAES_BACKEND; empty for the default."""


@dataclass(frozen=True)
class Outcome:
    variant: Variant
    user_of_units: Path | None = None
    """The executable, if it ran an instruction of a unit."""
    note: str = ""
    status: int = 0
    output_digest: str = ""
    instructions: int | None = None
    cycles: int | None = None
    code_bytes: int | None = None
    data_bytes: int | None = None
    ram_bytes: int | None = None
    speedup: float | None = None
    gates: int | None = None
    period_ns: float | None = None
    ns: float | None = None
    pj: float | None = None

    @property
    def bytes(self) -> int:
        return (self.code_bytes or 0) + (self.data_bytes or 0)

    def flattened(self) -> Record:
        variant = self.variant
        figures = {k: v for k, v in vars(self).items() if k not in ("variant", "user_of_units")}
        # A new column goes last, so that the others keep their places.
        added = {name: figures.pop(name) for name in ("period_ns", "ns", "pj")}
        return {
            "cpu": variant.model.name,
            "build": variant.build,
            "units": catalogue.unit_list(variant.units),
            "backend": variant.backend,
            **figures,
            "system": variant.model.system or "",
            **added,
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


def _build(settings: Settings, program: Program, variant: Variant, *more: str) -> Path:
    executable = Path(tempfile.mkdtemp(dir=settings.folder)) / "program"
    forced = [f"-DLIBAES_BACKEND={variant.backend}"] if variant.backend else []
    flags = [LEVELS[variant.build], f"-maes-ise={catalogue.unit_list(variant.units)}", *forced]
    flags += [*more, *program.cflags, "-laes", "-llegacy-ciphers"]
    settings.gcc(variant.model.arch, *program.operands(), *flags, "-o", executable)
    return executable


def files_read(settings: Settings, program: Program, models: list[Model]) -> list[str]:
    """The headers too.  A program that does not compile is reported later."""
    rules = ""
    for arch, units in itertools.product({model.arch for model in models}, ("none", "all")):
        with contextlib.suppress(CompileError):
            flags = f"-maes-ise={units}", *program.cflags, "-M", "-MG"
            rules += run_tool(*settings.compiler(arch), *program.operands(), *flags)
    words = re.findall(r"(?:\\[ #]|\S)+", rules)
    return [re.sub(r"\\(?=[ #])|\$(?=\$)", "", word) for word in words]


def _units_in(executable: Path, arch: str) -> frozenset[str]:
    table = catalogue.instructions()
    return frozenset(table[name][0] for name in unit_instructions(executable, arch).values())


def own_unit_sets(settings: Settings, program: Program, model: Model) -> list[frozenset[str]]:
    """The sets of units that the program's own code uses, smallest first.  A program may choose
    among them with #if, so each unit that it uses is also taken away."""
    sets: list[frozenset[str]] = []
    to_try = [catalogue.unit_set("all")]
    for allowed in to_try:
        try:
            executable = _build(settings, program, Variant(model, "speed", allowed), *WITHOUT_UNITS)
        except CompileError:
            continue
        used = _units_in(executable, model.arch)
        if used not in sets:
            sets.append(used)
            to_try += [allowed - {unit} for unit in sorted(used)]
    return sorted(sets, key=len)


def _measure(settings: Settings, program: Program, variant: Variant, hardware: Hardware) -> Outcome:
    scheduling = [f"-maes-ise-pipeline={','.join(TWO_STAGE_UNITS)}"] * (hardware.stages == 2)
    try:
        executable = _build(settings, program, variant, *scheduling)
    except CompileError as error:
        return Outcome(variant, note=str(error))
    result = measure(
        executable,
        program.arguments,
        model=variant.model,
        units=catalogue.unit_list(variant.units),
        stdin=program.stdin,
        limits=settings.limits,
    )
    if result.lacked_unit:
        return Outcome(variant, note=f"it needs the unit {result.lacked_unit}")
    stack = max((function.stack_bytes for function in result.functions), default=0)
    return Outcome(
        variant,
        executable if result.units else None,
        status=result.status,
        output_digest=result.stdout_digest,
        instructions=result.instructions,
        cycles=result.cycles,
        code_bytes=result.sizes.code,
        data_bytes=result.sizes.read_only + result.sizes.data,
        ram_bytes=result.sizes.data + result.sizes.bss + stack,
    )


def _on_chip(settings: Settings, program: Program, outcome: Outcome, chip: Chip) -> Outcome:
    if outcome.cycles is None:
        return replace(outcome, gates=chip.gates)
    executed: dict[str, int] = {}
    if outcome.user_of_units and chip.has_energy_by_instruction:
        executed = Counted(outcome.user_of_units, settings.limits).executed(
            program.arguments, program.stdin, units=catalogue.unit_list(outcome.variant.units)
        )
    return replace(
        outcome,
        gates=chip.gates,
        period_ns=chip.period_ns,
        ns=rounded(chip.nanoseconds(outcome.cycles)),
        pj=rounded(chip.picojoules(outcome.cycles, executed)),
    )


def _with_hardware(
    settings: Settings, program: Program, groups: dict[str, list[Outcome]], hardware: Hardware
) -> dict[str, list[Outcome]]:
    outcomes = [outcome for group in groups.values() for outcome in group]
    variants = [outcome.variant for outcome in outcomes]
    figures = figures_of(settings, (design_of(v.units, v.model, hardware) for v in variants))

    def job(outcome: Outcome) -> Outcome:
        chip = chip_of(outcome.variant.units, outcome.variant.model, hardware, figures)
        return _on_chip(settings, program, outcome, chip)

    complete = iter(settings.each(job, outcomes, "Counting energy"))
    return {title: [next(complete) for _ in group] for title, group in groups.items()}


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
    models: list[Model],
    builds: list[str],
    unit_sets: list[frozenset[str]],
    hardware: Hardware,
) -> dict[str, list[Outcome]]:
    """The outcomes by the titles of their tables."""
    for source in program.sources:
        if not source.is_file():
            raise AesIseError(f"{source}: no such file")
    choices = [(units, "") for units in dict.fromkeys([frozenset[str](), *unit_sets])]
    if not unit_sets:
        own = [frozenset[str](), *own_unit_sets(settings, program, models[0])]
        both = [(mine | units, backend) for mine in own for units, backend in default_choices()]
        choices = list(dict.fromkeys([*((mine, "") for mine in own), *both]))
    models = [hardware.applied_to(model) for model in models]
    variants = [Variant(m, build, *each) for m in models for build in builds for each in choices]
    outcomes = settings.each(
        lambda v: _measure(settings, program, v, hardware), variants, "Measuring"
    )
    groups: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        model, level = outcome.variant.model, LEVELS[outcome.variant.build]
        title = f"{program.sources[0].name} on {model.system or model.name}, {level}"
        title += f", --unit-count {model.unit_count}" if model.unit_count else ""
        title += f", {hardware}" if str(hardware) else ""
        groups[title].append(outcome)
    # Repeats go first, since a set with an extension's unit has to be synthesised.
    kept = {title: _compared(group, not unit_sets) for title, group in groups.items()}
    return _with_hardware(settings, program, kept, hardware)


def label_of(outcome: Outcome) -> str:
    variant = outcome.variant
    units = catalogue.unit_list(variant.units)
    return f"{units} ({variant.backend})" if variant.backend else units


def outcome_tables(groups: dict[str, list[Outcome]], dropped_repeats: bool) -> list[Table]:
    header = ["units", "cycles", "speed-up", "code", "data", "RAM", "gates"]
    header += ["clock, ns", "ns", "nJ", "note"]
    tables = [
        Table(
            title,
            header,
            [
                [
                    *(label_of(o), o.cycles, o.speedup, o.code_bytes, o.data_bytes, o.ram_bytes),
                    *(o.gates, *hardware_cells(o.period_ns, o.ns, o.pj), Quoted(o.note)),
                ]
                for o in outcomes
            ],
        )
        for title, outcomes in groups.items()
    ]
    note = "The figures are for the whole program. Speed-up is against the first row that ran."
    tables[-1].notes = [note + " Unit sets that change nothing are left out." * dropped_repeats]
    ran = [outcome for outcomes in groups.values() for outcome in outcomes if outcome.cycles]
    tables[-1].notes += hardware_notes(outcome.period_ns for outcome in ran)
    return tables


def panels(
    groups: dict[str, list[Outcome]], by_area: bool, in_time: bool
) -> dict[str, list[Point]]:
    return {
        title: [
            Point(
                label_of(o),
                "unit set",
                o.gates if by_area else o.bytes,
                o.ns if in_time else o.cycles,
            )
            for o in outcomes
        ]
        for title, outcomes in groups.items()
    }
