"""Area in NAND2 equivalents and in LUTs, which needs Yosys alone."""

import math
import re

from aes_ise_synth.workshop import Json, Workshop, to_plain_gates

# A static master-slave flip-flop has 24 transistors.  Its enable and reset count as logic.
FLIP_FLOP, FLIP_FLOP_GATES = "$_DFF_P_", 6

FOR_AREA = "abc -genlib cells.genlib -script gates.abc\nopt_clean -purge\nwrite_json mapped.json"
TO_LUTS = "abc -lut 4 -script luts.abc\nopt_clean -purge\nwrite_json mapped.json"


def _cells(workshop: Workshop, mapping: str) -> list[Json]:
    workshop.synthesize(to_plain_gates() + mapping)
    return list(workshop.read("mapped.json")["modules"]["subject"]["cells"].values())


def _logic_depth(cells: list[Json]) -> int:
    """The most gates between an input or flip-flop and an output or flip-flop."""
    gates = [cell["connections"] for cell in cells if cell["type"] != FLIP_FLOP]
    inputs = {pins["Y"][0]: [pins[pin][0] for pin in pins if pin != "Y"] for pins in gates}
    depths: dict[int, int] = {}

    def depth(net: int) -> int:
        if net not in depths:
            depths[net] = 1 + max(map(depth, inputs[net]), default=0) if net in inputs else 0
        return depths[net]

    return max(map(depth, inputs))


def count_gates(workshop: Workshop) -> Json:
    library = (workshop.folder / "cells.genlib").read_text()
    areas = {name: float(area) for name, area in re.findall(r"^GATE (\w+) +(\S+)", library, re.M)}
    areas[FLIP_FLOP] = FLIP_FLOP_GATES
    cells = _cells(workshop, FOR_AREA)
    return {
        "gates": math.ceil(sum(areas[cell["type"]] for cell in cells)),
        "depth": _logic_depth(cells),
        "flip_flops": sum(cell["type"] == FLIP_FLOP for cell in cells),
    }


def count_luts(workshop: Workshop) -> Json:
    return {"luts": sum(cell["type"] == "$lut" for cell in _cells(workshop, TO_LUTS))}
