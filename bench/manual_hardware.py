"""The manual's tables of area, clock, time and energy, and the cases that they are made of."""

from collections.abc import Callable
from dataclasses import replace

from manual_cases import LONG, on_real_core
from manual_tables import Measured

from aes_ise_bench import catalogue
from aes_ise_bench.hardware import LEON2_OVERHEAD_NS, LEON2_PERIOD_NS, installed_figures
from aes_ise_bench.plots import Point
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.tables import Cell, Table, hardware_cells
from aes_ise_synth.design import ALU, Design

FORMS = {"small": "", "fast": "--sbox fast", "two-stage": "--stages 2"}
SOFTWARE = {"ttable": ("none, tables", "table"), "bitsliced": ("none, constant-time", "nomul")}
WITH_UNITS = ["sbox", "aesenc", "smix", "sbox_mixcol4", "sbox4s_mixcol4s", "tile", "smixw"]
FOR_PACKETS = ["smix", "sbox4s_mixcol4s", "tile"]
MAIN_SETS = ["sbox,mixcol4", "smix", "sbox4s,mixcol4s", "tile"]

# LEON2's integer unit: by our count of gates, and by Tillich and Großschädl's.
OUR_INTEGER_UNIT, THEIR_INTEGER_UNIT = 11_098, 13_349
THEIR_PERIOD = "met 4 ns in 0.13 µm"

# Tillich and Großschädl's gate equivalents, and Nadehara's for aesenc.
PUBLISHED_GATES = {"sbox,mixcol": 504, "sbox,mixcol4": 1234, "sbox4s,mixcol4s": 3021, "aesenc": 811}


def _blocks() -> list[Case]:
    ours = [(name, options) for name in WITH_UNITS for options in FORMS.values()]
    every = [*((name, "") for name in SOFTWARE), *ours]
    return [Case("leon2", name, "encrypt", hardware=options) for name, options in every]


def _packets() -> list[Case]:
    ours = [(name, "clmul", options) for name in FOR_PACKETS for options in FORMS.values()]
    every = [*((name, hash_name, "") for name, (_, hash_name) in SOFTWARE.items()), *ours]
    return [
        on_real_core(name, "gcm-seal", hash=hash_name, message_bytes=LONG, hardware=options)
        for name, hash_name, options in every
    ]


def cases() -> list[Case]:
    return [*_blocks(), *_packets()]


def _units_and_form(row: Row) -> tuple[str, str]:
    if row.case.backend in SOFTWARE:
        return SOFTWARE[row.case.backend][0], ""
    return row.units, next(form for form, text in FORMS.items() if text == row.case.hardware)


def _in_time(rows: list[Row]) -> Table:
    table = Table("", ["units", "form", "gates", "cycles", "clock, ns", "ns", "nJ"])
    for row in rows:
        figures = hardware_cells(row.period_ns, row.ns, row.pj)
        table.rows.append([*_units_and_form(row), row.gates, row.cycles, *figures])
    return table


def time_panels(measured: Measured) -> dict[str, list[Point]]:
    def point(row: Row) -> Point:
        units, form = _units_and_form(row)
        return Point(units, f"{form} form" if form else "software", row.gates, row.ns)

    return {"one AES-128 block on leon2": [point(measured[case]) for case in _blocks()]}


def _forms(units: str) -> dict[str, Design]:
    small = Design(tuple(units.split(",")))
    every = small, replace(small, sbox="fast"), replace(small, stages=2)
    designs = [design.with_usual_decode() for design in every]
    return {form: d for form, d in zip(FORMS, designs, strict=True) if d in installed_figures()}


def _clocks(_: Measured) -> Table:
    header = ["units", "form", "gates", "cell area, µm²", "period, ns", "ECP5 LUTs", "ECP5 MHz"]
    table = Table("", [*header, "pJ an instruction", "pJ when idle", "pJ for the clock"])
    designs = [(units, *each) for units in (*MAIN_SETS, "clmul") for each in _forms(units).items()]
    for units, form, design in (("a 32-bit ALU", "", ALU), *designs):
        figures = installed_figures()[design]
        energies = sorted(round(pj) for pj in figures["instruction_pj"].values())
        table.rows.append(
            [
                *(units, form, figures["gates"], figures["area_um2"]),
                *(f"{figures['period_ns']:.2f}", figures["ecp5_luts"], round(figures["ecp5_mhz"])),
                " to ".join(dict.fromkeys(map(str, (energies[0], energies[-1])))),
                *(figures["idle_pj"], figures["clock_pj"]),
            ]
        )
    return table


def _other_clocks(_: Measured) -> Table:
    table = Table("", ["units", *(f"{form}, {what}" for form in FORMS for what in ("gates", "ns"))])
    sets = dict.fromkeys(",".join(d.units) for d in installed_figures() if not d.has("clmul"))
    for units in (units for units in sets if units and units not in MAIN_SETS):
        cells: list[Cell] = []
        for form in FORMS:
            figures = installed_figures()[d] if (d := _forms(units).get(form)) else None
            cells += [figures["gates"], f"{figures['period_ns']:.2f}"] if figures else [None, None]
        table.rows.append([units, *cells])
    return table


def _beside_the_papers(_: Measured) -> Table:
    header = ["units", "form", "our gates", "our share", "our clock, ns"]
    table = Table("", [*header, "their gates", "their share", "their clock"])
    for units, theirs in PUBLISHED_GATES.items():
        # aesenc is Nadehara's, and was not built into a LEON2.
        is_tillichs = catalogue.unit_set(units) != {"aesenc"}
        in_core = [f"{theirs / THEIR_INTEGER_UNIT:.1%}", THEIR_PERIOD] if is_tillichs else ["", ""]
        for form, design in _forms(units).items():
            gates, alone = (installed_figures()[design][key] for key in ("gates", "period_ns"))
            period = max(LEON2_PERIOD_NS, alone + LEON2_OVERHEAD_NS)
            ours = gates, f"{gates / OUR_INTEGER_UNIT:.1%}", f"{period:.2f}"
            table.rows.append([units, form, *ours, theirs, *in_core])
    return table


TABLES: dict[str, Callable[[Measured], Table]] = {
    "block-time": lambda measured: _in_time([measured[case] for case in _blocks()]),
    "packet-time": lambda measured: _in_time([measured[case] for case in _packets()]),
    "clocks": _clocks,
    "other-clocks": _other_clocks,
    "beside-the-papers": _beside_the_papers,
}
