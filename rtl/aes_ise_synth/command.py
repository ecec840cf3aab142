"""aes-ise synth: the area, clock and energy of unit sets, beside those of a plain ALU."""

import argparse
import json
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path

import rich.box
from rich.console import Console
from rich.table import Table

from aes_ise import extensions, prefix
from aes_ise.commands.common import say
from aes_ise.errors import AesIseError
from aes_ise.reports.destinations import STANDARD_OUTPUT, check_destinations, write_report
from aes_ise.reports.escaping import printable
from aes_ise.timing.options import number_from
from aes_ise.units import parse_units
from aes_ise_synth.cells import OSU018
from aes_ise_synth.design import (
    ALU,
    CLMUL_CYCLES,
    DECODES,
    LEON_RETIRE_DELAY,
    SBOXES,
    UNITS,
    Design,
)
from aes_ise_synth.flow import Flow, described
from aes_ise_synth.workshop import Json

LABELS = {
    "gates": "gates (NAND2 equivalents)",
    "flip_flops": "flip-flops",
    "area_um2": "cell area, µm²",
    "period_ns": "clock period, ns",
    "ecp5_luts": "LUTs on an ECP5",
    "ecp5_mhz": "MHz on an ECP5",
    "clock_pj": "pJ a cycle for the clock",
    "idle_pj": "pJ a cycle when idle",
}


def installed_flow(liberty: Path = OSU018) -> Flow:
    rtl = prefix.installed("share/aes-ise/rtl")
    return Flow(rtl, rtl / "words.tsv", liberty)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the design").add_argument
    add("--units", required=True, metavar="SET", help="such as tile,clmul; none is the ALU alone")
    add("--stages", type=int, choices=[1, 2], default=1, help="2 gives results a cycle late")
    add("--sbox", choices=SBOXES, default="small", help="default: small")
    add(
        "--decode",
        choices=DECODES,
        help="in which stage (default: early for the fast S-box in one stage, or else execute)",
    )
    add("--clmul-cycles", type=int, choices=CLMUL_CYCLES, default=1, help="default: 1")
    add(
        "--retire-delay",
        type=number_from(0, 8),
        default=LEON_RETIRE_DELAY,
        metavar="N",
        help="stages from execute to retirement, for units with state (default: 2, as on LEON)",
    )
    add("--cpu", choices=["sparc", "mips"], default="sparc", help="the decoder (default: sparc)")

    add = parser.add_argument_group("the flow").add_argument
    add("--liberty", type=Path, default=OSU018, metavar="FILE", help="default: OSU 0.18 µm")
    fpga = parser.add_mutually_exclusive_group().add_argument
    fpga("--no-fpga", action="store_true", help="leave out place and route")
    fpga("--nextpnr", metavar="PROGRAM", help="your nextpnr-ecp5 (default: one from PyPI)")
    add = parser.add_argument
    add("-j", "--jobs", type=number_from(1, 1000), default=os.cpu_count() or 1, metavar="N")
    add("--json", type=Path, metavar="FILE", help="write the figures; - is standard output")


def _design(options: argparse.Namespace) -> Design:
    known = (*UNITS, *extensions.units_with_verilog())
    units = known if options.units.strip().lower() == "all" else parse_units(options.units)
    for unit in units:
        if unit not in known:
            raise AesIseError(f"the unit {unit} has no Verilog; these do: {', '.join(known)}")
    if not units:
        return ALU
    form = options.stages, options.sbox, options.decode or "execute", options.clmul_cycles
    asked = Design(units, *form, options.retire_delay, options.cpu)
    design = asked.simplified()
    for name, value in vars(asked).items():
        if value != getattr(design, name):
            say(f"--{name.replace('_', '-')} {value} changes nothing in {','.join(units)}")
    return design if options.decode else design.with_usual_decode()


def _nextpnr(options: argparse.Namespace, flow: Flow) -> Path:
    if not options.nextpnr:
        return flow.own_nextpnr()
    if not (found := shutil.which(options.nextpnr)):
        raise AesIseError(f"--nextpnr: there is no program called {options.nextpnr}")
    return Path(found).absolute()


def _measure(
    designs: list[Design], steps: dict[str, Callable[[Design], Json]], jobs: int
) -> list[Json]:
    pool = ThreadPoolExecutor(jobs)
    try:
        work = {(d, what): pool.submit(step, d) for d in designs for what, step in steps.items()}
        names = {future: f"{what} of {design}" for (design, what), future in work.items()}
        say(f"synthesising {designs[0]}")
        for number, future in enumerate(as_completed(names), 1):
            future.result()
            say(f"[{number}/{len(names)}] {names[future]}")
    finally:
        pool.shutdown(cancel_futures=True)
    return [
        described(design) | {k: v for what in steps for k, v in work[design, what].result().items()}
        for design in designs
    ]


def _show(designs: list[Design], records: list[Json], liberty: Path) -> None:
    table = Table("", box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for design in designs:
        table.add_column(str(design), justify="right", overflow="fold")

    def add_row(label: str, values: list[float | None]) -> None:
        table.add_row(label, *("" if value is None else f"{value:,}" for value in values))

    for key, label in LABELS.items():
        if key in records[0]:
            add_row(label, [each.get(key) for each in records])
    for name in (name for each in records for name in each["instruction_pj"]):
        add_row(f"pJ for {name}", [each["instruction_pj"].get(name) for each in records])
    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as text:
        console.print(table, "")
        console.print(
            f"The cells are those of {printable(str(liberty))}, mapped for speed and without wires."
            " Clocks are with a register on every input and output. Energy is good for ratios only."
        )
    write_report(STANDARD_OUTPUT, text.get())


def execute(options: argparse.Namespace) -> int:
    designs = list(dict.fromkeys([_design(options), ALU]))
    check_destinations([options.json], [options.liberty, options.nextpnr])
    flow = installed_flow(options.liberty)
    flow.check_tools()
    steps: dict[str, Callable[[Design], Json]] = {"gates": flow.gates, "cells": flow.on_cells}
    if not options.no_fpga:
        steps["place and route"] = partial(flow.on_fpga, nextpnr=_nextpnr(options, flow))

    records = _measure(designs, steps, options.jobs)
    document = records[0] | {"liberty": str(options.liberty), "alu": records[-1]}
    if options.json:
        write_report(options.json, json.dumps(document, indent=1) + "\n")
    if options.json != Path(STANDARD_OUTPUT):
        _show(designs, records, options.liberty)
    return 0
