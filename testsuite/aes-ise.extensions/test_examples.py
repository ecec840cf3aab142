"""The worked examples: their own tests, those of libaes, and the manual's figures."""

import re
import subprocess
from pathlib import Path

import pytest
from extension_tools import CPUS, TOP, Toolchain
from full_run import IS_FULL

PAGE = (TOP / "docs/add-an-instruction.md").read_text()

needs_the_manuals_tools = pytest.mark.skipif(
    "sparc" not in CPUS or not subprocess.check_output(["yosys", "-V"]).startswith(b"Yosys 0.23 "),
    reason="the figures are those of SPARC and Yosys 0.23",
)


def test_the_suites(extended: Toolchain, tmp_path: Path) -> None:
    files = ["libaes", "modes"] if IS_FULL else ["libaes/block.exp", "libaes/ghash.exp"]
    command = TOP / "testsuite/run", f"--target_board={CPUS[0]}", "extensions/installed.exp", *files
    output = extended.run("env", "-u", "AES_ISE_TEST_FULL", f"TMPDIR={tmp_path}", *command)
    assert re.search(r"installed.exp +[1-9]\d* passed", output)


def test_a_back_end(extended: Toolchain) -> None:
    """bench checks each result against another library's."""
    routes = "direct,stock-compiler" if IS_FULL else "direct"
    options = (
        "--backend",
        "xtime",
        "--op",
        "decrypt,xts-encrypt",
        "--via",
        routes,
        "--build",
        "speed",
    )
    rows = extended.json("bench", *options)["results"]
    assert len(rows) == 2 * len(CPUS) * len(routes.split(","))
    assert all(row["units"] == "xtime" and row["gates"] and row["ns"] for row in rows)


def assert_in_manual(*cells: object) -> None:
    line = " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in cells)
    assert f"| {line} |" in PAGE, line


@needs_the_manuals_tools
def test_the_figures_of_sha256(extended: Toolchain, tmp_path: Path) -> None:
    options = "--extension sha256 --cpu leon2 --units sha256 --plot-time"
    rows = extended.json("bench", *options.split(), tmp_path / "time.svg")["results"]
    assert [(row["program"], row["units"]) for row in rows] == [
        ("sha256sum.c", units) for units in ("none", "sha256")
    ]
    for row in rows:
        figures = row["cycles"], row["code_bytes"], row["gates"], row["period_ns"], round(row["ns"])
        assert_in_manual(row["units"], *figures)
    assert "sha256" in (tmp_path / "time.svg").read_text()


@needs_the_manuals_tools
def test_the_figures_of_ghash(extended: Toolchain) -> None:
    rows = extended.json("bench", *"--op ghash --cpu leon2 --hash nomul,clmac,clmul".split())
    assert len(rows["results"]) == 6
    for row in rows["results"]:
        figures = (
            round(row["cycles_per_block"]),
            row["code_bytes"] + row["data_bytes"],
            row["gates"],
        )
        assert_in_manual(row["hash"], row["build"], *figures, round(row["ns_per_block"]))


def test_the_manual_quotes_the_files() -> None:
    quotes = re.findall(r"`(examples/extensions/[^`]+)`[^`]*:\n\n```\w*\n(.*?)```", PAGE, re.S)
    assert len(quotes) >= 4
    for path, text in quotes:
        assert text in (TOP / path).read_text(), path


def test_bench_names_the_extensions(extended: Toolchain) -> None:
    done = extended.attempt("aes-ise", "bench", "--extension", "sha")
    assert done.returncode == 2
    assert "there are sha256, ghash, every_kind, other_ops" in done.stderr
