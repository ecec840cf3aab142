"""Costs that nobody measured, against sums worked out from the rules in docs/timing.md."""

from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import Report, assemble, function, profile

REPEATS = 8
CALLS = {"sparc": "call {}; nop", "mips": "jal {}; nop"}
RETURNS = {"sparc": "retl; nop", "mips": "jr $31; nop"}

# Sequence: cycles per repetition on mips4k, then on mips2way with two copies of the units.
MIPS_SEQUENCES = {
    "addu $2,$4,$5; addu $3,$4,$5": (2, 1),
    "addu $2,$2,$5; addu $2,$2,$5": (2, 2),
    "lw $2,0($29); lw $3,4($29)": (2, 2),
    "lw $2,0($29); addu $3,$4,$5": (2, 1),
    "lw $2,0($29); addu $3,$2,$5": (3, 2),
    "lw $2,0($29); sw $2,-4($29)": (3, 3),
    "lw $2,0($29); nop; addu $3,$2,$5; nop": (4, 3),
    "lw $0,0($29); addu $3,$0,$0": (2, 1),
    "lwl $2,1($29); lwr $2,4($29)": (2, 2),
    "lw $2,0($29); ins $2,$4,0,8": (3, 2),
    "lw $2,0($29); ext $2,$4,0,8": (2, 1),
    "lw $2,0($29); aesenc $3,$2,1": (3, 2),
    "aesenc $2,$4,0; aesenc $3,$4,1": (2, 1),
    "mmul16 $2,$2,$5": (2, 2),
    "b 1f; nop; nop; 1:": (2, 1),
    "bnel $0,$0,1f; lw $2,0($29); addu $3,$2,$2; 1: addu $3,$3,$3": (4, 3),
    "beql $29,$0,1f; lw $2,0($29); addu $3,$2,$2; 1: addu $3,$3,$3": (4, 3),
    "bnel $29,$0,1f; lw $2,0($29); nop; 1: addu $3,$2,$2": (4, 3),
    "mul $2,$4,$5": (3, 3),
    "mul $2,$2,$5": (4, 4),
    "mult $4,$5; mflo $2; addu $4,$2,$2": (5, 5),
    "madd $4,$5": (2, 2),
    "divu $0,$4,$29; mflo $2": (35, 34),
}


def cycles_each(folder: Path, cpu: str, sequences: list[str], options: str) -> list[int]:
    calls = functions = ""
    for index, sequence in enumerate(sequences):
        for count in REPEATS, 2 * REPEATS:
            name = f"sequence_{index}_{count}"
            settle = ".rept 40; nop; .endr"
            functions += function(
                name, f".rept {count}\n{sequence}\n.endr\n{settle}\n{RETURNS[cpu]}"
            )
            calls += CALLS[cpu].format(name) + "\n"
    figures = profile(assemble(folder / "rules", cpu, calls, functions), options=options)["of"]
    cycles = [
        [figures[f"sequence_{index}_{count}"]["cycles"] for count in (REPEATS, 2 * REPEATS)]
        for index in range(len(sequences))
    ]
    # On mips2way the code around a sequence may pair differently at the two lengths.
    return [round((many - few) / REPEATS) for few, many in cycles]


@pytest.mark.parametrize(("column", "cpu"), enumerate(["mips4k", "mips2way --unit-count 2"]))
def test_mips_sequences(tmp_path: Path, column: int, cpu: str) -> None:
    found = cycles_each(tmp_path, "mips", list(MIPS_SEQUENCES), f"--cpu {cpu}")
    expected = {sequence: cycles[column] for sequence, cycles in MIPS_SEQUENCES.items()}
    assert dict(zip(MIPS_SEQUENCES, found, strict=True)) == expected


@pytest.mark.parametrize(
    ("cpu", "options", "expected"),
    [
        (
            "mips",
            "--cpu mips2way",
            {"aesenc $2,$4,0; aesenc $3,$4,1": 2, "aesenc $2,$4,0; addu $3,$4,$5": 1},
        ),
        (
            "mips",
            "--unit-pipeline aesenc+mmul16=2",
            {"aesenc $2,$4,0": 1, "aesenc $2,$2,0": 2, "mmul16 $2,$4,$5": 1},
        ),
        (
            "sparc",
            "--unit-pipeline sbox4=2",
            {
                "sbox4 %o0,0,%o1": 1,
                "sbox4 %o0,0,%o1; xor %o1,%o2,%o2": 3,
                "sbox4 %o0,0,%o1; nop; xor %o1,%o2,%o2": 3,
                "mixcol4 %o0,0,%o0": 1,
            },
        ),
        ("mips", "--load-delay 3", {"lw $2,0($29); addu $3,$2,$5": 5}),
        ("mips", "--multiplier iterative", {"mul $2,$4,$5": 32, "mult $4,$5; mflo $2": 33}),
        ("mips", "--unit-latency clmul=4", {"clmul $2,$4,$5; clmulh $3,$4,$5; sbox4 $6,$4,0": 9}),
        ("mips", "", {"add.s $f0,$f2,$f4": 4, "div.d $f0,$f2,$f4": 17, "sqrt.s $f0,$f2": 25}),
        ("sparc", "", {"fadds %f0,%f1,%f2": 4, "fdivd %f0,%f2,%f4": 17, "fsqrts %f0,%f1": 25}),
        ("sparc", "", {"fmovs %f0,%f1": 1, "ld [%sp],%f1; fnegs %f1,%f2": 3}),
        ("sparc", "--multiplier iterative", {"umul %o0,%o1,%o2": 35}),
        ("sparc", "--load-delay 0", {"ld [%sp],%o0; inc %o0": 2}),
        (
            "sparc",
            "--unit-latency MMUL16=1,sbox+mixcol=3",
            {"mmul16 %o0,%o1,%o2": 1, "sbox %o0,0,%o1; mixcol %o0,0,%o2": 6},
        ),
        (
            "sparc",
            "",
            {
                "ld [%sp],%o2; sbox %o0,5,%o2": 3,
                "ld [%sp],%o2; sbox4 %o0,1,%o2": 2,
                "ld [%sp],%o3; smixw %o0,%o2,0,%o4": 3,
            },
        ),
        (
            "sparc",
            "--cpu leon3",
            {
                "wr %g0,%y; udiv %o0,3,%o1; nop": 39,
                "cmp %g0,0; bne 1f; st %g0,[%sp+64]; 1:": 5,
            },
        ),
    ],
)
def test_options(tmp_path: Path, cpu: str, options: str, expected: dict[str, int]) -> None:
    assert cycles_each(tmp_path, cpu, list(expected), options) == list(expected.values())


# Each condition holds for $4 = -1, $5 = 0 and $6 = 1, or with the FPU's flag 1 set, or does not.
@pytest.mark.parametrize(
    ("branch", "is_taken"),
    [
        *(("beql $5,$0,", True), ("beql $4,$6,", False), ("bnel $4,$6,", True)),
        *(("bnel $5,$0,", False), ("blezl $5,", True), ("blezl $6,", False), ("bgtzl $6,", True)),
        *(("bgtzl $4,", False), ("bltzl $4,", True), ("bltzl $5,", False), ("bgezl $5,", True)),
        *(("bgezl $4,", False), ("bc1tl $fcc1,", True), ("bc1tl", False), ("bc1fl", True)),
    ],
)
def test_a_branch_likely_over_its_slot(tmp_path: Path, branch: str, is_taken: bool) -> None:
    start = f"li $4,-1; li $5,0; li $6,1; c.eq.s $fcc1,$f0,$f0; {branch} 1f; clmul $2,$4,$5; 1:"
    start = "mtc1 $0,$f0; " + start
    report = profile(assemble(tmp_path / "likely", "mips", start))
    assert report["units"] == ({"clmul": 1} if is_taken else {})
    assert report["stalls"].get("branch", 0) == (not is_taken)


def nest(folder: Path, depth: int, options: str) -> Report:
    start = f".rept {depth}; save %sp,-96,%sp; .endr; .rept {depth}; restore; .endr"
    return profile(assemble(folder / "nest", "sparc", start), options=options)


@pytest.mark.parametrize(
    ("depth", "options", "cycles"),
    [
        (6, "", 0),
        (7, "", 72 + 44),
        (20, "--cpu leon3", 14 * (46 + 46)),
        (7, "--wait-states 2", 72 + 14 * 2 + 44),
        (7, "--cpu leon3 --memory sram", 74 + 46),
        (20, "--windows 16 --window-trap 10", 6 * (10 + 10)),
    ],
)
def test_window_traps(tmp_path: Path, depth: int, options: str, cycles: int) -> None:
    report = nest(tmp_path, depth, options)
    assert report["stalls"].get("trap", 0) == cycles
    assert report["instructions"] == 2 * depth + 3
    assert report["stack_bytes"] == 96 * depth


@pytest.mark.parametrize("options", ["--cpu leon2 --wait-states 2", "--cpu leon3"])
def test_window_traps_cost_what_the_handlers_do(build: Callable[..., Path], options: str) -> None:
    charged = profile(build("calls", "sparc"), options=options)["of"]["descend"]
    executed = profile(build("calls", "leon3-board"), options=options)["of"]["descend"]
    assert charged["stalls"]["trap"] > charged["total_cycles"] / 2
    assert charged["total_cycles"] == pytest.approx(executed["total_cycles"], rel=0.05)
