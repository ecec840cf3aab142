"""leon2 and leon3 against the cycles of Gaisler's VHDL; see data/leon-timing.md."""

import csv
import re
import subprocess
from pathlib import Path

import pytest
from profiler_tools import COMPILERS, function, profile

DATA = Path(__file__).parents[1] / "data"
CASES, SYSTEM_CASES = (
    list(csv.DictReader((DATA / name).read_text().splitlines(), delimiter="\t"))
    for name in ("leon-timing.tsv", "leon-systems.tsv")
)
WARM = [case for case in SYSTEM_CASES if case["icache"] == "warm"]
COLD = [case for case in SYSTEM_CASES if case["icache"] == "cold"]
CONFIGURATIONS = {
    "l2_default": "--cpu leon2",
    "l2_nohold": "--cpu leon2 --branch free",
    "l2_ld2": "--cpu leon2 --load-delay 2 --multiplier 32x32",
    "l2_ws1": "--cpu leon2 --wait-states 1",
    "l2_ws2": "--cpu leon2 --wait-states 2",
    "l3_bp": "--cpu leon3",
    "l3_nobp": "--cpu leon3 --branch held",
    "l3_ld2": "--cpu leon3 --load-delay 2 --multiplier 32x32",
    "l3_ws2": "--cpu leon3 --wait-states 2",
    "l3_sram": "--cpu leon3 --memory sram",
}
SYSTEMS = {
    "leon2_sram": "--system leon2-sram",
    "leon2_sram_ws2": "--system leon2-sram --wait-states 2",
    "leon3_ideal": "--system leon3-ideal",
    "leon3_ideal_ws2": "--system leon3-ideal --wait-states 2",
    "leon3_sram": "--system leon3-sram",
}
# The instruction cache is larger than the measured one, so that no sequence evicts another.
CACHES = {"l2": "--icache 1M --dcache 8K,fill=4", "l3": "--icache 1M --dcache 8K"}
WITHOUT_BURST = "--system leon2-sram --icache 1M,fill=4"
FEW, MANY = 4, 20

ENTRY_STATE = """
    set buffer, %g1; st %g1, [%g1 + 64]; wr %g0, %y
    clr %o0; clr %o1; clr %o2; clr %o3; mov 1000, %o4; mov 7, %o5; cmp %g0, 0
"""
CLEAR_BUFFER = "set buffer, %g1\n" + "".join(f"clr [%g1 + {at}]\n" for at in range(0, 64, 4))
SETTLE = ".rept 16; nop; .endr"
BUFFER = ".bss; .balign 8192; buffer: .skip 16384"

Case = dict[str, str]


def unrolled(path: Path, cases: list[Case], is_warm: bool) -> Path:
    """Each sequence has two lengths, so that the difference is the steady state. The run that
    counts is called by a function of its own. This is a board image, for the sake of `rd %psr`."""
    calls = functions = ""
    for case in cases:
        for label, count in ("few", FEW), ("many", MANY):
            name = f"{case['name']}.{label}"
            repeated = f".rept {count}\n{case['sequence']}\n.endr"
            body = f"mov %o7, %g7\n{ENTRY_STATE}\n{SETTLE}\nba 9f; nop\n.balign 32\n9: {repeated}"
            functions += ".balign 32\n"
            functions += function(f"{name}.body", f"{body}\n{SETTLE}\njmp %g7 + 8; nop")
            caller = f"mov %o7, %g6; call {name}.body; nop; jmp %g6 + 8; nop"
            functions += ".balign 32\n" + function(name, caller)
            for callee in [f"{name}.body"] * is_warm + [name]:
                calls += f"call clear; nop; call {callee}; nop\n"
    clear = function("clear", f"{CLEAR_BUFFER}{SETTLE}\nretl; nop")
    main = function("main", f"save %sp, -96, %sp\n{calls}ret; restore %g0, 0, %o0")
    command = [*COMPILERS["leon3-board"], "-maes-ise=all", "-x", "assembler", "-", "-o", path]
    subprocess.run(
        command, input=f".globl main\n{main}{clear}{functions}{BUFFER}\n".encode(), check=True
    )
    return path


def wrong_cells(program: Path, cases: list[Case], column: str, options: str) -> dict[str, str]:
    functions, wrong = profile(program, options=options)["of"], {}
    for case in cases:
        few, many = (functions[f"{case['name']}.{n}"] for n in ("few", "many"))
        extra = many["total_cycles"] - many["cycles"] - few["total_cycles"] + few["cycles"]
        if extra / (MANY - FEW) != float(case[column]):
            wrong[case["name"]] = f"{extra / (MANY - FEW)}, not {case[column]}"
    assert cases
    return wrong


def hitting(cases: list[Case]) -> list[Case]:
    """Those that need no cache to be modelled."""
    return [case for case in cases if not re.search("ldd?_miss", case["name"])]


@pytest.fixture(scope="module")
def warm(tmp_path_factory: pytest.TempPathFactory) -> Path:
    assert (len(CASES), len(WARM), len(COLD)) == (142, 57, 9)
    return unrolled(tmp_path_factory.mktemp("timing") / "warm", CASES + WARM, is_warm=True)


@pytest.mark.parametrize("column", CONFIGURATIONS)
def test_every_cell(warm: Path, column: str) -> None:
    options = CONFIGURATIONS[column]
    assert not wrong_cells(warm, hitting(CASES), column, options)
    assert not wrong_cells(warm, CASES, column, f"{options} {CACHES[column[:2]]}")


@pytest.mark.parametrize("column", SYSTEMS)
def test_every_warm_cell_of_a_system(warm: Path, column: str) -> None:
    assert not wrong_cells(warm, WARM, column, f"{SYSTEMS[column]} --icache 1M")


@pytest.mark.parametrize(("column", "cpu"), [("leon2_sram", "leon2"), ("leon3_ideal", "leon3")])
def test_the_same_without_caches(warm: Path, column: str, cpu: str) -> None:
    assert not wrong_cells(warm, hitting(WARM), column, f"--cpu {cpu}")


@pytest.mark.parametrize("column", [*SYSTEMS, "leon2_sram_noburst"])
def test_every_cold_cell(tmp_path: Path, column: str) -> None:
    options = f"{SYSTEMS[column]} --icache 1M" if column in SYSTEMS else WITHOUT_BURST
    assert not wrong_cells(unrolled(tmp_path / "cold", COLD, is_warm=False), COLD, column, options)
