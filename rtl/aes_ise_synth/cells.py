"""Area, clock period and energy on a library of standard cells."""

import re
import shutil
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise_synth import energy
from aes_ise_synth.netlist import Netlist
from aes_ise_synth.workshop import Json, Workshop, run, to_plain_gates

OSU018 = Path("/usr/share/qflow/tech/osu018/osu018_stdcells.lib")
OSU018_PACKAGE = "qflow-tech-osu018"

FOR_SPEED = """
dfflibmap -liberty cells.lib
abc -liberty cells.lib -constr constraints -script speed.abc
splitnets
opt_clean -purge
rename -enumerate
tee -o area.txt stat -liberty cells.lib subject
write_verilog -noattr -noexpr -simple-lhs mapped.v
read_liberty -ignore_miss_func -ignore_miss_dir -ignore_miss_data_latch cells.lib
hierarchy -top subject
write_json mapped.json
"""


def _sta(workshop: Workshop, script: str) -> list[list[str]]:
    """The words of each line.  OpenSTA's exit status does not show an error."""
    output = run("sta", "-no_init", "-no_splash", "-exit", script, folder=workshop.folder)
    if error := re.search(r"^Error.*", output, re.M):
        raise AesIseError(f"sta: {error[0]}")
    return [line.split() for line in output.splitlines() if line.strip()]


def _constrain(workshop: Workshop) -> None:
    """Unless a real cell drives the inputs, ABC gives them no buffers."""
    buffers = [words[1] for words in _sta(workshop, "buffers.tcl") if words[0] == "buffer"]
    if not buffers:
        raise AesIseError("the library has no buffer")
    (workshop.folder / "constraints").write_text(f"set_driving_cell {buffers[0]}\nset_load 0.01\n")


def _map(workshop: Workshop, liberty: Path) -> list[list[str]]:
    shutil.copy(liberty, workshop.folder / "cells.lib")
    try:
        _constrain(workshop)
        workshop.synthesize(to_plain_gates("-map carries.v") + FOR_SPEED)
        return _sta(workshop, "timing.tcl")
    except AesIseError as error:
        raise AesIseError(f"cannot map to {liberty}: {error}") from None


def measure_on_cells(workshop: Workshop, liberty: Path, words: Path) -> Json:
    report = _map(workshop, liberty)
    (period,) = (float(line[1]) for line in report if line[0] == "period")
    still, changing = (
        {line[1]: 1e12 * float(line[2]) for line in report if line[0] == label}
        for label in ("still", "changing")
    )
    area = re.search(r"Chip area .*: (\S+)", (workshop.folder / "area.txt").read_text())
    if not area:
        raise AesIseError(f"the cells of {liberty} have no area")
    per_change = {cell: changing[cell] - still[cell] for cell in still}
    netlist = Netlist(workshop.read("mapped.json")["modules"], per_change)
    switching = energy.per_instruction(netlist, workshop.design, words)
    return {
        "area_um2": round(float(area[1])),
        "period_ns": round(1e9 * period, 2),
        "clock_pj": round(sum(still.values()), 1),
        "idle_pj": round(switching.pop(energy.IDLE), 1),
        "instruction_pj": {name: round(value, 1) for name, value in switching.items()},
    }
