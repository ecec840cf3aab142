"""The caches, on access patterns whose misses can be counted on paper."""

from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import aes_ise, assemble, assert_refused, function, profile

TABLES = """
    .section .rodata; .balign 4096
    .type first, @object; first: .skip 1024; .size first, 1024
    .type second, @object; second: .skip 1024; .size second, 1024
"""
SWEEP = """
    mov 256, %o1
1:  ld [%o0], %o2; deccc %o1; bne 1b; add %o0, 4, %o0
    retl; nop
"""


@pytest.fixture(scope="module")
def sweeps(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Reads every word of first, second, first, second."""
    start = "set first, %o0; call sweep; nop; set second, %o0; call sweep; nop\n" * 2
    path = tmp_path_factory.mktemp("caches") / "sweeps"
    return assemble(path, "sparc", start, function("sweep", SWEEP) + TABLES)


@pytest.mark.parametrize(
    ("cache", "misses"),
    [
        ("2K,miss=10", 64),
        ("1K,miss=10", 128),
        ("2048,16,1,10", 128),
        ("2KiB,ways=4,miss=10", 64),
        ("1K,ways=32,miss=10", 128),
        ("2K,fill=4,miss=10", 512),
    ],
)
def test_data_misses(sweeps: Path, cache: str, misses: int) -> None:
    report = profile(sweeps, options=f"--dcache {cache}")
    assert report["caches"]["dcache"]["accesses"] == 1024
    assert report["caches"]["dcache"]["misses"] == misses
    assert report["of"]["sweep"]["stalls"]["dcache"] == 10 * misses
    assert report["cycles"] == profile(sweeps)["cycles"] + 10 * misses


def test_says_what_evicts_what(sweeps: Path) -> None:
    assert profile(sweeps, options="--dcache 1K")["caches"]["dcache"]["symbols"] == [
        {"name": "first", "misses": 64, "evicts": {"second": 32}},
        {"name": "second", "misses": 64, "evicts": {"first": 64}},
    ]
    assert "64  second  first 64" in aes_ise("profile", "--dcache", "1K", sweeps).stderr


def test_replaces_the_least_recently_used_and_ignores_stores(tmp_path: Path) -> None:
    loads = "; ".join(f"lw $2, {64 * line}($4); sw $0, -256($29)" for line in (0, 1, 0, 2, 0, 1))
    program = assemble(tmp_path / "lru", "mips", f"la $4, first; {loads}", TABLES)
    assert profile(program, options="--dcache 64,ways=2")["caches"]["dcache"]["misses"] == 4


@pytest.mark.parametrize(("size", "misses"), [("1K", 16), ("256", 160)])
def test_instruction_misses(tmp_path: Path, size: str, misses: int) -> None:
    rest = ".balign 512\n" + function("long", ".rept 126; nop; .endr; retl; nop")
    program = assemble(tmp_path / "long", "sparc", "call long; nop\n" * 10, rest)
    report = profile(program, options=f"--icache {size},miss=7")
    assert report["of"]["long"]["stalls"]["icache"] == 7 * misses


def test_an_unaligned_load_reads_the_cache_once(tmp_path: Path) -> None:
    program = assemble(tmp_path / "a", "mips", "la $4, first; lwl $2,1($4); lwr $2,4($4)", TABLES)
    assert profile(program, options="--dcache 1K")["caches"]["dcache"]["accesses"] == 2


def test_options_refine_a_system(sweeps: Path) -> None:
    report = profile(sweeps, options="--system leon2-sram --dcache 1K --icache line=16,ways=2")
    assert report["model"]["icache"] == {
        "size": 8192,
        "line": 16,
        "ways": 2,
        "miss": None,
        "fill": 16,
    }
    assert report["model"]["dcache"] == {
        "size": 1024,
        "line": 32,
        "ways": 1,
        "miss": None,
        "fill": 4,
    }
    assert (report["cpu"], report["model"]["system"]) == ("leon2", "leon2-sram")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--system leon3-sram --cpu leon2", "is leon3, not leon2"),
        ("--system leon4", "leon3-sram"),
        ("--system leon3-sram --icache ways=3", "--icache: size must be"),
        ("--icache fill=4", "the size is missing"),
        ("--unit-count 2", "is for mips2way"),
        ("--unit-pipeline tile=2 --unit-latency tile=2", "not both"),
    ],
)
def test_impossible_models(sweeps: Path, options: str, cause: str) -> None:
    assert_refused(aes_ise("profile", *options.split(), sweeps), cause)


@pytest.mark.parametrize("system", ["leon2-sram", "leon3-sram --icache 1K,ways=2 --dcache 1K"])
def test_the_parts_add_up(build: Callable[..., Path], system: str) -> None:
    report = profile(build("calls", "leon3-board"), options=f"--system {system}")
    assert report["cycles"] == report["instructions"] + sum(report["stalls"].values())
    assert report["cycles"] == sum(each["cycles"] for each in report["functions"])
    assert all(each["cycles"] <= each["total_cycles"] for each in report["functions"])
