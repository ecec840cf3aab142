"""Each form of report, and the comparison with a baseline."""

import csv
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import aes_ise, assemble, function, profile

Build = Callable[..., Path]


def counting_loop(path: Path, rounds: int, padding: int = 0) -> Path:
    body = f"""
        mov {rounds}, %o0
    1:  ld [%sp], %o1; sbox4 %o1, 0, %o1; deccc %o0; bne 1b; clmul %o1, %o1, %o2
        retl; nop; mixcol4 %o0, 0, %o0
    """
    rest = function("loop", body) + f".section .rodata; .skip {100 + padding}; .data; .word 1"
    return assemble(path, "sparc", "call loop; nop", rest)


def test_json_and_csv(tmp_path: Path) -> None:
    table = tmp_path / "out.csv"
    report = profile(counting_loop(tmp_path / "loop", 10), options=f"--csv {table}")
    loop = report["of"]["loop"]
    assert (report["cpu"], report["instructions"], report["cycles"]) == ("leon2", 58, 79)
    assert (loop["bytes"], loop["instructions"], loop["cycles"]) == (36, 53, 74)
    assert loop["stalls"] == report["stalls"] == {"load_use": 10, "branch": 11}
    assert loop["units"] == report["units"] == {"sbox4": 10, "clmul": 10}
    assert report["sizes"] == {"code": 56, "read_only": 100, "data": 4, "bss": 0}

    row = next(csv.DictReader(table.read_text().splitlines()))
    assert (row["name"], row["cycles"], row["stall_branch"]) == ("loop", "74", "11")
    assert (row["unit_clmul"], row["unit_tile"]) == ("10", "0")


def test_csv_has_a_column_for_every_stall(build: Build, tmp_path: Path) -> None:
    table = tmp_path / "out.csv"
    profile(build("calls", "sparc"), options=f"--csv {table} --icache 1K --dcache 1K")
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert rows
    for row in rows:
        stalls = sum(int(value) for key, value in row.items() if key.startswith("stall_"))
        assert int(row["instructions"]) + stalls == int(row["cycles"])


def test_table_and_annotation(tmp_path: Path) -> None:
    result = aes_ise("profile", "--annotate", "loop", counting_loop(tmp_path / "loop", 10))
    assert result.stdout == b""
    for pattern in (
        r"^Model +leon2 \(",
        r"^ +74 +93.7% +74 +53 +21 +1 +36 +0 +loop$",
        r"^ +10 +20 +[0-9a-f]+ +load_use 10 +sbox4 %o1, 0, %o1$",
        r"^ +10 +20 +[0-9a-f]+ +branch 10 +bne ",
        r"^ +[0-9a-f]+ +mixcol4 ",
    ):
        assert re.search(pattern, result.stderr, re.MULTILINE), pattern


@pytest.mark.parametrize("target", ["sparc", "mipsel", "malta-board"])
def test_callgrind_annotate_agrees(build: Build, tmp_path: Path, target: str) -> None:
    output = tmp_path / "callgrind.out"
    report = profile(build("calls", target), options=f"--callgrind {output} --annotate work")
    for inclusive, key in ("no", "cycles"), ("yes", "total_cycles"):
        options = [f"--inclusive={inclusive}", "--threshold=100"]
        result = subprocess.run(
            ["callgrind_annotate", *options, output],
            capture_output=True,
            text=True,
            check=True,
            cwd=tmp_path,
        )
        assert result.stderr == ""
        assert re.search(rf"^ *{report['cycles']:,} .*PROGRAM TOTALS", result.stdout, re.MULTILINE)
        for name in "main", "descend", "escape", "long_work":
            line = rf"^ *{report['of'][name][key]:,} .*calls\.c:{name}$"
            assert re.search(line, result.stdout, re.MULTILINE), line


@pytest.mark.parametrize(
    ("rounds", "padding", "threshold", "complaint"),
    [
        (100, 0, "0", None),
        (90, 0, "0", None),
        (101, 0, "1", None),
        (101, 0, "0.9%", "cycles rose from 709 to 716"),
        (100, 40, "10", "code and read-only bytes rose from 156 to 196"),
    ],
)
def test_baseline(
    tmp_path: Path, rounds: int, padding: int, threshold: str, complaint: str | None
) -> None:
    baseline = tmp_path / "old.json"
    aes_ise("profile", "--json", baseline, counting_loop(tmp_path / "old", 100))
    new = counting_loop(tmp_path / "new", rounds, padding)
    result = aes_ise("profile", "--baseline", baseline, "--threshold", threshold, new)
    assert result.returncode == (1 if complaint else 0)
    assert (complaint or "baseline") in result.stderr
    assert bool(re.search(r"^ +704 +[0-9]+ .* loop$", result.stderr, re.MULTILINE)) == (
        rounds != 100
    )
    assert aes_ise("profile", "--baseline", baseline, new).returncode == 0


@pytest.mark.parametrize("target", ["sparc", "mips", "leon3-board", "malta-board"])
def test_same_report_every_time(build: Build, target: str) -> None:
    command = ["profile", "--json", "-", "--icache", "256", build("calls", target)]
    first = aes_ise(*command)
    second = aes_ise(*command, env=os.environ | {"PADDING": "x" * 777, "PYTHONHASHSEED": "5"})
    assert first.returncode == 0
    assert (first.stdout, first.stderr) == (second.stdout, second.stderr)


@pytest.mark.parametrize("target", ["sparc", "mips", "leon3-board"])
def test_stripped_program_gets_totals(build: Build, tmp_path: Path, target: str) -> None:
    program = build("calls", target)
    stripped = Path(shutil.copy(program, tmp_path))
    subprocess.run([f"{'mips' if target == 'mips' else 'sparc'}-elf-strip", stripped], check=True)
    whole, bare = profile(program), profile(stripped)
    for key in "instructions", "cycles", "stalls", "sizes", "stack_bytes":
        assert bare[key] == whole[key], key
    assert bare["functions"] == []
    assert "stripped" in bare["notes"][0]
