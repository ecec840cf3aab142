"""leon2 and leon3 against the cycles of Gaisler's VHDL; see data/leon-timing.md."""

import csv
from pathlib import Path

import pytest
from profiler_tools import assemble, function, profile

TABLE = Path(__file__).parents[1] / "data" / "leon-timing.tsv"
CASES = list(csv.DictReader(TABLE.read_text().splitlines(), delimiter="\t"))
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
}
DATA_CACHES = {"l2": "--dcache 8K,fill=4", "l3": "--dcache 8K"}
NEEDS_CACHE = {"ld_miss_x2"}
FEW, MANY = 4, 12

ENTRY_STATE = """
    set buffer, %g1; st %g1, [%g1 + 64]; wr %g0, %y
    clr %o0; clr %o1; clr %o2; clr %o3; mov 1000, %o4; mov 7, %o5; cmp %g0, 0
"""
CLEAR_BUFFER = "set buffer, %g1\n" + "".join(f"clr [%g1 + {at}]\n" for at in range(0, 64, 4))
SETTLE = ".rept 16; nop; .endr"


@pytest.fixture(scope="module")
def program(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Each sequence is unrolled to two lengths, so that the difference is the steady state."""
    calls = functions = ""
    for case in CASES:
        for label, count in ("warm", FEW), ("few", FEW), ("many", MANY):
            name = f"{case['name']}.{label}"
            unrolled = f".rept {count}\n{case['sequence']}\n.endr"
            body = f"mov %o7, %g7\n{ENTRY_STATE}\n{SETTLE}\n{unrolled}\n{SETTLE}\njmp %g7 + 8; nop"
            functions += function(name, body)
            calls += f"{CLEAR_BUFFER}call {name}; nop\n"
    buffer = ".bss; .balign 8192; buffer: .skip 16384"
    return assemble(tmp_path_factory.mktemp("timing") / "cases", "sparc", calls, functions + buffer)


@pytest.mark.parametrize("has_cache", [False, True], ids=["ideal", "cached"])
@pytest.mark.parametrize("column", CONFIGURATIONS)
def test_every_cell(program: Path, column: str, has_cache: bool) -> None:
    options = f"{CONFIGURATIONS[column]} {DATA_CACHES[column[:2]] if has_cache else ''}"
    functions = profile(program, options=options)["of"]
    wrong = {}
    for case in CASES:
        name = case["name"]
        extra = functions[f"{name}.many"]["cycles"] - functions[f"{name}.few"]["cycles"]
        if extra != int(case[column]) * (MANY - FEW) and (has_cache or name not in NEEDS_CACHE):
            wrong[name] = f"{extra / (MANY - FEW)}, not {case[column]}"
    assert len(CASES) == 142
    assert not wrong
