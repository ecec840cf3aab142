"""From cycles to time and energy: the form in which the units are built, and the core's clock."""

import argparse
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import NoReturn

from aes_ise import extensions, prefix
from aes_ise.commands.common import say
from aes_ise.errors import AesIseError
from aes_ise.timing.models import Model
from aes_ise_bench import catalogue
from aes_ise_bench.jobs import Settings
from aes_ise_synth import table
from aes_ise_synth.command import installed_flow
from aes_ise_synth.design import ALU, CLMUL_CYCLES, SBOXES, TWO_STAGE_UNITS, UNITS, Design
from aes_ise_synth.workshop import Json

# LEON2's integer unit on the OSU 0.18 µm cells, and what it adds to the period of a unit alone.
LEON2_PERIOD_NS, LEON2_OVERHEAD_NS = 3.87, 0.7


@dataclass(frozen=True)
class Hardware:
    """Each field is an option."""

    stages: int = 1
    sbox: str = "small"
    core_period: float = LEON2_PERIOD_NS
    core_overhead: float = LEON2_OVERHEAD_NS
    core_energy: float | None = None

    def refined(self, options: argparse.Namespace) -> "Hardware":
        given = {field.name: getattr(options, field.name) for field in fields(self)}
        return replace(self, **{name: value for name, value in given.items() if value is not None})

    def __str__(self) -> str:
        """The options that `parse_hardware` reads back."""
        unusual = {k: v for k, v in vars(self).items() if v != getattr(Hardware(), k)}
        return " ".join(f"--{name.replace('_', '-')} {value}" for name, value in unusual.items())

    def applied_to(self, model: Model) -> Model:
        if self.stages == 1:
            return model
        for unit, _ in (*model.unit_latency, *model.unit_pipeline):
            if unit in TWO_STAGE_UNITS:
                raise AesIseError(f"--stages 2 sets the timing of {unit}, so no other option can")
        late = tuple((unit, 2) for unit in TWO_STAGE_UNITS)
        return replace(model, unit_pipeline=model.unit_pipeline + late)


def _amount(text: str, may_be_zero: bool = True) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not (0 <= value < 1e9 and (value or may_be_zero)):
        wanted = "from 0" if may_be_zero else "above 0"
        raise argparse.ArgumentTypeError(f"'{text}' is not a number {wanted} and below 1e9")
    return value


def add_hardware_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("time and energy").add_argument
    add("--stages", type=int, choices=[1, 2], help="2: AES and mmul16 give results a cycle late")
    add("--sbox", choices=SBOXES, help="the S-box that the units are built with (default: small)")
    add(
        "--core-period",
        type=lambda text: _amount(text, may_be_zero=False),
        metavar="NS",
        help=f"the core's clock period without units (default: {LEON2_PERIOD_NS}, LEON2's)",
    )
    add(
        "--core-overhead",
        type=_amount,
        metavar="NS",
        help=f"what the core adds to the period of a unit alone (default: {LEON2_OVERHEAD_NS})",
    )
    add(
        "--core-energy",
        type=_amount,
        metavar="PJ",
        help="the core's energy in each cycle (default: that of an ALU's add)",
    )


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise AesIseError(message)


@cache
def parse_hardware(text: str) -> Hardware:
    parser = _Parser(add_help=False, allow_abbrev=False)
    add_hardware_options(parser)
    return Hardware().refined(parser.parse_args(text.split()))


def design_of(units: frozenset[str], model: Model, hardware: Hardware) -> Design | None:
    """The smallest that is as fast as the model's units, or None if the Verilog has none."""
    latencies, pipelines = dict(model.unit_latency), dict(model.unit_pipeline)
    late = {unit for unit in units if pipelines.get(unit, 1) > 1}
    known = (*UNITS, *extensions.units_with_verilog())
    if not units <= set(known) or late not in (set(), units.intersection(TWO_STAGE_UNITS)):
        return None
    for unit, built in catalogue.instructions().values():
        if unit in units - late and (pipelines | latencies).get(unit, built) < built:
            return None
    design = Design(
        tuple(unit for unit in known if unit in units),
        stages=2 if late else 1,
        sbox=hardware.sbox,
        clmul_cycles=max(n for n in CLMUL_CYCLES if n <= latencies.get("clmul", 1)),
    )
    return design.simplified().with_usual_decode()


@cache
def installed_figures() -> dict[Design, Json]:
    return table.read(prefix.installed("share/aes-ise/rtl/timing.tsv"))


def figures_of(settings: Settings, designs: Iterable[Design | None]) -> dict[Design, Json]:
    """The installed ones, those of extensions, and if the settings say so, all the others."""
    known = installed_figures()
    others = [design for design in dict.fromkeys(designs) if design and design not in known]
    if not settings.synthesizes:
        # gfmmul takes minutes.
        others = [design for design in others if design.added_units and not design.has("gfmmul")]
    if not others:
        return known
    flow = installed_flow()
    try:
        flow.check_tools()
    except AesIseError as error:
        if settings.synthesizes:
            raise
        say(f"the extensions' units have no gates or time, since {error}")
        return known
    fresh = settings.each(lambda d: flow.gates(d) | flow.on_cells(d), others, "Synthesising")
    return known | dict(zip(others, fresh, strict=True))


@dataclass(frozen=True)
class Chip:
    """A core with a set of units.  A figure is None if the units have not been synthesised."""

    hardware: Hardware
    design: Design | None
    copies: int
    figures: Json | None

    @property
    def gates(self) -> int | None:
        if self.design == ALU:
            return 0
        if self.figures:
            return int(self.figures["gates"]) * self.copies
        if self.design and (self.design.stages, self.design.sbox) == (1, "small"):
            by_cycles = catalogue.areas().get(frozenset(self.design.units), {})
            area = by_cycles.get(self.design.clmul_cycles * self.design.has("clmul"))
            return area and area * self.copies
        return None

    @property
    def period_ns(self) -> float | None:
        if self.design == ALU:
            return self.hardware.core_period
        if not self.figures:
            return None
        with_units = round(float(self.figures["period_ns"]) + self.hardware.core_overhead, 6)
        return max(self.hardware.core_period, with_units)

    def nanoseconds(self, cycles: int) -> float | None:
        return None if self.period_ns is None else cycles * self.period_ns

    @property
    def has_energy_by_instruction(self) -> bool:
        return self.design != ALU and self.figures is not None

    def picojoules(self, cycles: int, executed: Mapping[str, int]) -> float | None:
        """`executed` counts the units' instructions, by mnemonic."""
        core = self.hardware.core_energy
        if core is None:
            core = float(installed_figures()[ALU]["instruction_pj"]["add"])
        if self.design == ALU:
            return cycles * core
        if not self.figures or not executed.keys() <= self.figures["instruction_pj"].keys():
            return None
        unit_cycles = self.copies * cycles
        idle = (unit_cycles - sum(executed.values())) * self.figures["idle_pj"]
        busy = sum(n * self.figures["instruction_pj"][name] for name, n in executed.items())
        return float(cycles * core + unit_cycles * self.figures["clock_pj"] + idle + busy)


def chip_of(
    units: frozenset[str], model: Model, hardware: Hardware, figures: Mapping[Design, Json]
) -> Chip:
    design = design_of(units, model, hardware)
    return Chip(hardware, design, model.unit_count or 1, figures.get(design) if design else None)


def rounded(amount: float | None, share: float = 1) -> float | None:
    return None if amount is None else round(amount * share, 1)
