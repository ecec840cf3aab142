"""rtl/timing.tsv against the project's targets.  test_synth.py and area.exp check that file."""

import csv
import os
from pathlib import Path

import pytest

from aes_ise_synth import table
from aes_ise_synth.design import ALU, Design

RTL = Path(os.environ["AES_ISE_TOP"], "rtl")
SAVED = table.read(RTL / "timing.tsv")

# With this period alone, a unit keeps LEON2's clock.
PERIOD_NS = 3.1
FIRST_RELEASE_GATES = {"sbox4s,mixcol4s": 1696, "tile": 2092, "smix": 809, "sbox,mixcol4": 858}


@pytest.mark.parametrize("units", FIRST_RELEASE_GATES)
def test_two_stages(units: str) -> None:
    figures = SAVED[Design(tuple(units.split(",")), stages=2)]
    assert figures["period_ns"] <= PERIOD_NS
    assert figures["gates"] <= 1.5 * FIRST_RELEASE_GATES[units]


@pytest.mark.parametrize("units", [("sbox4s", "mixcol4s"), ("tile",)])
def test_the_fast_sbox(units: tuple[str, ...]) -> None:
    figures = SAVED[Design(units, sbox="fast", decode="early")]
    assert figures["period_ns"] <= PERIOD_NS
    assert figures["area_um2"] <= 1.5 * SAVED[Design(units)]["area_um2"]


@pytest.mark.parametrize("units", FIRST_RELEASE_GATES)
def test_an_idle_unit_takes_a_fraction_of_an_add(units: str) -> None:
    forms = [each for design, each in SAVED.items() if ",".join(design.units) == units]
    assert len(forms) == 3
    assert max(form["idle_pj"] for form in forms) < SAVED[ALU]["instruction_pj"]["add"] / 5


def test_the_two_tables_agree() -> None:
    rows = csv.DictReader((RTL / "area.tsv").read_text().splitlines(), delimiter="\t")
    gates = {
        Design(tuple(r["units"].split(",")), clmul_cycles=int(r["clmul_cycles"]) or 1): r["gates"]
        for r in rows
    }
    shared = gates.keys() & SAVED.keys()
    assert len(shared) > 30
    assert {d: int(gates[d]) for d in shared} == {d: SAVED[d]["gates"] for d in shared}
