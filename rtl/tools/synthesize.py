"""Writes the tables of area and of timing.  SPDX-License-Identifier: MIT"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from configurations import (
    RTL,
    WITH_CLMUL,
    add_design_options,
    area_designs,
    backend_sets,
    chosen_design,
    forms,
    parse_units,
)

from aes_ise.errors import AesIseError
from aes_ise_synth import table
from aes_ise_synth.design import ALU, CLMUL_CYCLES, UNITS, Design
from aes_ise_synth.flow import Flow, described

AREA_COLUMNS = ["units", "clmul_cycles", "gates", "depth", "luts", "flip_flops"]

# Place and route is slow, so timing.tsv has it for the sets that the manual recommends.
ON_FPGA = [(), *map(parse_units, ["sbox,mixcol4", "smix", "sbox4s,mixcol4s", "tile", "clmul"])]


def timing_designs() -> list[Design]:
    """All that `aes-ise bench` chooses by itself, and the other forms of all but gfmmul."""
    plain = [Design(parse_units(units)) for units in ("clmul", *backend_sets())]
    aes = [design for design in plain if not design.has("clmul", "desperm", "desf", "mmul16")]
    sets = [*plain, *(replace(design, units=(*design.units, "clmul")) for design in aes)]
    rows = [ALU]
    for design in dict.fromkeys(sets):
        rows += [design] if design.has("gfmmul") else forms(design)
    for units in ("clmul", *(f"{units},clmul" for units in WITH_CLMUL)):
        rows += [Design(parse_units(units), clmul_cycles=n) for n in CLMUL_CYCLES[1:]]
    return sorted(rows, key=lambda row: (len(row.units), [UNITS.index(u) for u in row.units]))


def area_lines(flow: Flow, designs: list[Design]) -> Iterator[str]:
    yield "\t".join(AREA_COLUMNS)
    for design in designs:
        figures = described(design) | flow.gates(design) | flow.luts(design)
        figures["clmul_cycles"] *= design.has("clmul")
        yield "\t".join(str(figures[column]) for column in AREA_COLUMNS)


def timing_lines(flow: Flow, designs: list[Design], with_fpga: bool) -> Iterator[str]:
    flow.check_tools()
    yield "\t".join(table.COLUMNS)
    for design in designs:
        figures = described(design) | flow.gates(design) | flow.on_cells(design)
        if with_fpga and design.units in ON_FPGA and design.clmul_cycles == 1:
            figures |= flow.on_fpga(design, flow.own_nextpnr())
        yield table.line(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["area", "timing"])
    parser.add_argument("--output", type=Path, help="also write the table to this file")
    parser.add_argument("--words", type=Path, default=Path(), help="what flow/words.c prints")
    add_design_options(parser)
    options = parser.parse_args()

    flow = Flow(RTL, options.words)
    one = [chosen_design(options)] if options.units else []
    if options.table == "area":
        lines = area_lines(flow, one or area_designs())
    else:
        lines = timing_lines(flow, one or timing_designs(), with_fpga=not one)
    text = ""
    for line in lines:
        print(line, flush=True)
        text += line + "\n"
    if options.output:
        options.output.write_text(text)


if __name__ == "__main__":
    try:
        main()
    except AesIseError as error:
        sys.exit(str(error))
