"""Measures unit sets with Yosys.  SPDX-License-Identifier: MIT"""

import argparse
import json
import math
import re
import shutil
import tempfile
from pathlib import Path

from design import (
    RTL,
    SOURCES,
    Configuration,
    add_configuration_options,
    run,
    table_configurations,
)

COLUMNS = ["units", "clmul_cycles", "gates", "depth", "luts", "flip_flops"]

# A static master-slave flip-flop has 24 transistors.  Its enable and reset count as logic.
FLIP_FLOP, FLIP_FLOP_GATES = "$_DFF_P_", 6

SCRIPT = """
read_verilog -defer -Isrc {sources}
hierarchy -check -top aes_ise {parameters}
synth -flatten -noabc -nofsm -noshare -top aes_ise
dffunmap
opt_clean -purge
design -save generic

abc -genlib cells.genlib -script gates.abc
opt_clean -purge
tee -o gates.json stat -json
write_json netlist.json

design -load generic
abc -lut 4 -script luts.abc
opt_clean -purge
tee -o luts.json stat -json
"""


def cell_counts(report: Path) -> dict[str, int]:
    return dict(json.loads(report.read_text())["design"]["num_cells_by_type"])


def logic_depth(netlist: Path) -> int:
    """The most gates between an input or flip-flop and an output or flip-flop."""
    cells = json.loads(netlist.read_text())["modules"]["aes_ise"]["cells"].values()
    gates = [cell["connections"] for cell in cells if cell["type"] != FLIP_FLOP]
    inputs = {pins["Y"][0]: [pins[pin][0] for pin in pins if pin != "Y"] for pins in gates}
    depths: dict[int, int] = {}

    def depth(net: int) -> int:
        if net not in depths:
            depths[net] = 1 + max(map(depth, inputs[net]), default=0) if net in inputs else 0
        return depths[net]

    return max(map(depth, inputs))


def measure(configuration: Configuration) -> list[str | int]:
    """One row of the table."""
    library = (RTL / "tools/cells.genlib").read_text()
    areas = {name: float(area) for name, area in re.findall(r"^GATE (\w+) +(\S+)", library, re.M)}
    areas[FLIP_FLOP] = FLIP_FLOP_GATES
    parameters = " ".join(f"-chparam {k} {v}" for k, v in configuration.parameters().items())

    # Yosys hands ABC unquoted paths, so it works away from a checkout whose path may have spaces.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(RTL / "src", folder / "src")
        for file in ("cells.genlib", "gates.abc", "luts.abc"):
            shutil.copy(RTL / "tools" / file, folder)
        script = SCRIPT.format(sources=" ".join(SOURCES), parameters=parameters)
        run("yosys", "-q", "-s", "-", feed=script, folder=folder)
        cells = cell_counts(folder / "gates.json")
        return [
            ",".join(configuration.units),
            configuration.clmul_cycles if "clmul" in configuration.units else 0,
            math.ceil(sum(areas[cell] * count for cell, count in cells.items())),
            logic_depth(folder / "netlist.json"),
            cell_counts(folder / "luts.json")["$lut"],
            cells.get(FLIP_FLOP, 0),
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, help="also write the table to this file")
    add_configuration_options(parser)
    options = parser.parse_args()

    chosen = table_configurations()
    if options.units:
        chosen = [Configuration(options.units, options.clmul_cycles)]
    lines = ["\t".join(COLUMNS)]
    print(lines[0])
    for configuration in chosen:
        lines.append("\t".join(map(str, measure(configuration))))
        print(lines[-1], flush=True)
    if options.output:
        options.output.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
