"""Own and inclusive figures, however control leaves a function."""

import os
import subprocess
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import pytest
from profiler_tools import assemble, function, profile

Build = Callable[..., Path]
FIGURES = ("calls", "instructions", "cycles", "total_cycles", "stack_bytes")

# Name: body, then the FIGURES worked out for leon2 or mips4k.
SPARC_FUNCTIONS = {
    "leaf": ("nop; retl; nop", (5, 15, 20, 20, 0)),
    "caller": ("save %sp,-96,%sp; call leaf; nop; ret; restore", (1, 5, 6, 10, 96)),
    "tail_by_restore": ("save %sp,-104,%sp; call leaf; restore", (1, 3, 3, 7, 104)),
    "tail_by_link": ("mov %o7,%g1; call leaf; mov %g1,%o7", (1, 3, 3, 7, 0)),
    "tail_by_branch": ("ba,a leaf", (1, 1, 2, 6, 0)),
    "finds_its_address": ("mov %o7,%g1; call .+8; nop; jmp %g1+8; nop", (1, 5, 6, 6, 0)),
    "gets_structure": (
        "save %sp,-96,%sp; call gives_structure; nop; unimp 8; ret; restore",
        (1, 5, 6, 9, 96),
    ),
    "gives_structure": ("jmp %o7+12; nop", (1, 2, 3, 3, 0)),
}
MIPS_FUNCTIONS = {
    "leaf": ("addiu $29,-8; jr $31; addiu $29,8", (5, 15, 15, 15, 8)),
    "caller": (
        "addiu $29,-24; sw $31,20($29); jal leaf; nop; lw $31,20($29); jr $31; addiu $29,24",
        (1, 7, 8, 11, 32),
    ),
    "frameless_caller": ("move $8,$31; bal leaf; nop; jr $8; nop", (1, 5, 5, 8, 8)),
    "tail_by_jump": ("addiu $29,-16; j leaf; addiu $29,16", (1, 3, 3, 6, 16)),
    "tail_by_register": ("lui $25,%hi(leaf); addiu $25,%lo(leaf); jr $25; nop", (1, 4, 4, 7, 8)),
    "finds_its_address": ("move $8,$31; bal .+8; nop; jr $8; nop", (1, 5, 5, 5, 0)),
}


@pytest.mark.parametrize(
    ("cpu", "call", "functions"),
    [("sparc", "call", SPARC_FUNCTIONS), ("mips", "jal", MIPS_FUNCTIONS)],
    ids=["sparc", "mips"],
)
def test_leaves_and_tail_calls(tmp_path: Path, cpu: str, call: str, functions: dict) -> None:
    start = "".join(f"{call} {name}; nop\n" for name in functions if name != "gives_structure")
    rest = "".join(function(name, body) for name, (body, _) in functions.items())
    report = profile(assemble(tmp_path / "calls", cpu, start, rest))
    for name, (_, expected) in functions.items():
        assert tuple(report["of"][name][key] for key in FIGURES) == expected, name
    assert report["of"]["_start"]["total_cycles"] == report["cycles"]


@pytest.mark.parametrize(
    "target", ["sparc", "mips", "mipsel", "mips-linux", "leon3-board", "malta-board"]
)
def test_recursion_longjmp_and_stack(build: Build, target: str) -> None:
    report = profile(build("calls", target))
    of = report["of"]
    assert report["status"] == 0
    assert [of[name]["calls"] for name in ("descend", "escape", "catcher")] == [31, 20, 2]
    assert sum(each["cycles"] for each in report["functions"]) == report["cycles"]
    assert report["instructions"] + sum(report["stalls"].values()) == report["cycles"]
    assert all(each["cycles"] <= each["total_cycles"] <= report["cycles"] for each in of.values())

    if target != "leon3-board":
        assert of["descend"]["total_cycles"] == of["descend"]["cycles"] + of["work"]["cycles"]
    assert of["escape"]["total_cycles"] < of["long_work"]["cycles"] / 20
    assert of["catcher"]["total_cycles"] > of["escape"]["total_cycles"] + of["long_work"]["cycles"]
    callees = sum(of[name]["total_cycles"] for name in ("descend", "catcher", "variable_frame"))
    assert 0 < of["main"]["total_cycles"] - callees < 200

    assert 10000 <= of["fixed_frame"]["stack_bytes"] < 10200
    assert 30000 <= of["variable_frame"]["stack_bytes"] < 30400
    assert of["main"]["stack_bytes"] <= report["stack_bytes"] < 31000


@pytest.mark.parametrize(("target", "qemu"), [("mips", "qemu-mips"), ("sparc", "qemu-sparc")])
def test_counts_what_qemu_logs(build: Build, tmp_path: Path, target: str, qemu: str) -> None:
    program, log = build("echo", target), tmp_path / "log"
    command = [qemu, "-one-insn-per-tb", "-d", "exec,nochain", "-D", log, program]
    subprocess.run(command, input=b"some input", capture_output=True)
    lines = [line.partition("[")[2].split("/") for line in log.read_text().splitlines()]
    addresses = [fields[1] for fields in lines if len(fields) > 1]
    # An instruction that meets a window trap is logged twice.
    retries = sum(one == other for one, other in pairwise(addresses))
    report = profile(program, stdin=b"some input")
    # On MIPS it also logs annulled slots, which are the only branch stalls there.
    annulled = report["stalls"].get("branch", 0) if target == "mips" else 0
    assert report["instructions"] + annulled == len(addresses) - retries


def test_rewritten_code_is_decoded_again(tmp_path: Path) -> None:
    calls = "call patched; nop; call patched; nop\n"
    rewrite = "set patched, %g1; ld [%g1+16], %g2; st %g2, [%g1+4]; flush %g1+4\n"
    rest = '.section .rewritable, "awx"\n'
    rest += function("patched", "nop; nop; retl; nop; umul %g0, 0, %g0")
    report = profile(assemble(tmp_path / "rewrites", "sparc", calls + rewrite + calls, rest))
    assert report["of"]["patched"]["cycles"] == 2 * 5 + 2 * 9


def peak_kilobytes(folder: Path, rounds: int) -> int:
    rest = function("ping", "deccc %o0; bne pong; nop; retl; nop") + function("pong", "ba,a ping")
    program = assemble(
        folder / f"loop{rounds}", "sparc", f"set {rounds}, %o0; call ping; nop", rest
    )
    command = ["aes-ise", "profile", "--dcache", "1K", "-o", os.devnull, str(program)]
    _, status, usage = os.wait4(os.posix_spawnp("aes-ise", command, os.environ), 0)
    assert status == 0
    return usage.ru_maxrss


def test_memory_does_not_grow_under_endless_tail_calls(tmp_path: Path) -> None:
    assert peak_kilobytes(tmp_path, 5_000_000) < peak_kilobytes(tmp_path, 10) + 8000


def test_linux_threads_children_and_signals(build: Build) -> None:
    report = profile(build("linux", "mips-linux"))
    assert report["status"] == 0
    assert "elsewhere" not in report["of"]
    assert "only the first is counted" in report["notes"][0]
    assert report["of"]["on_tick"]["calls"] >= 5
    assert report["of"]["main"]["calls"] == 1
    assert report["of"]["main"]["total_cycles"] > report["of"]["await_ticks"]["total_cycles"]


def test_thousands_of_callees_of_one_call(tmp_path: Path) -> None:
    count = 30_000
    start = f"""
        mov 3, %l2
    1:  set f0, %l0; set {count}, %l1
    2:  call %l0; add %l0, 8, %l0; deccc %l1; bne 2b; nop
        deccc %l2; bne 1b; nop
    """
    callees = "".join(function(f"f{i}", "retl; nop") for i in range(count))
    report = profile(assemble(tmp_path / "many", "sparc", start, callees))
    assert [report["of"][f"f{i}"]["calls"] for i in range(count)] == [3] * count
