"""aes-ise synth, as a user runs it."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from full_run import IS_FULL

from aes_ise_synth import table
from aes_ise_synth.cells import OSU018
from aes_ise_synth.design import Design

TOP = Path(os.environ["AES_ISE_TOP"])
SAVED = table.read(TOP / "rtl/timing.tsv")
SMIX = ("--units", "smix", "--stages", "2", "--no-fpga")

needs_the_same_yosys = pytest.mark.skipif(
    not subprocess.check_output(["yosys", "-V"]).startswith(b"Yosys 0.23 "),
    reason="the table's figures are those of Yosys 0.23",
)


@pytest.fixture(autouse=True, scope="module")
def cache(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("a cache")
        patch.setenv("XDG_CACHE_HOME", str(folder))
        yield folder


def synth(*arguments: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, shutil.which("aes-ise"), "synth", "-j1", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def figures(*arguments: str | Path) -> dict:
    done = synth(*arguments, "--json", "-")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@needs_the_same_yosys
@pytest.mark.parametrize(
    ("design", "options"),
    [
        (Design(("smix",), stages=2), "--stages 2"),
        (Design(("sbox",), sbox="fast", decode="early"), "--sbox fast"),
    ],
)
def test_the_saved_figures_are_current(design: Design, options: str) -> None:
    fresh = figures("--units", design.units[0].upper(), *options.split(), "--no-fpga")
    for record, saved in (fresh, SAVED[design]), (fresh["alu"], SAVED[Design(())]):
        expected = {key: value for key, value in saved.items() if not key.startswith("ecp5")}
        assert {key: record[key] for key in expected} == expected


def test_the_table_shows_what_the_file_holds(tmp_path: Path) -> None:
    done = synth(*SMIX, "--json", tmp_path / "a b.json")
    record = json.loads((tmp_path / "a b.json").read_text())
    for label, key in ("cell area", "area_um2"), ("clock period", "period_ns"), ("gates", "gates"):
        assert re.search(rf"{label}.* {record[key]:,} +{record['alu'][key]:,}", done.stdout)
    assert "[4/4]" in done.stderr


def test_a_second_run_starts_no_synthesis(tmp_path: Path) -> None:
    first = figures(*SMIX)
    yosys = tmp_path / "yosys"
    yosys.write_text(f'#!/bin/sh\n[ "$1" = -V ] && exec {shutil.which("yosys")} -V\nexit 1\n')
    yosys.chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"
    assert json.loads(synth(*SMIX, "--json", "-", PATH=path).stdout) == first
    assert "yosys: exit status 1" in synth(*SMIX, "--cpu", "mips", PATH=path).stderr


def test_another_library(tmp_path: Path) -> None:
    """The same cells under other names, at a tenth of the area."""
    text = re.sub(r"cell \((\w+)\)", r"cell (my_\1)", OSU018.read_text())
    library = tmp_path / "my cells.lib"
    library.write_text(re.sub(r"area : (\d+)", lambda m: f"area : {int(m[1]) / 10}", text))
    usual = figures("--units", "none", "--no-fpga")
    other = figures("--units", "none", "--no-fpga", "--liberty", library)
    assert other["area_um2"] == pytest.approx(usual["area_um2"] / 10, rel=0.1)
    assert other["period_ns"] == pytest.approx(usual["period_ns"], rel=0.1)
    assert other["instruction_pj"] == pytest.approx(usual["instruction_pj"], rel=0.15)


def test_every_missing_tool_is_named(tmp_path: Path) -> None:
    done = synth(*SMIX, PATH=str(tmp_path))
    assert (done.returncode, done.stdout) == (2, "")
    assert "apt-get install yosys opensta" in done.stderr


def test_a_file_that_is_no_library() -> None:
    done = synth("--units", "mixcol4", "--no-fpga", "--liberty", TOP / "README.md")
    assert done.returncode == 2
    assert f"cannot map to {TOP / 'README.md'}" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--units sbx", "sbx"),
        ("--stages 2", "--units"),
        ("--units mixcol4 --stages 3", "--stages"),
        ("--units mixcol4 --clmul-cycles 3", "--clmul-cycles"),
        ("--units mixcol4 --liberty missing.lib", "missing.lib: no such file"),
        ("--units mixcol4 --nextpnr missing", "no program called missing"),
        ("--units mixcol4 --json missing/a.json", "cannot write"),
    ],
)
def test_bad_input(arguments: str, complaint: str) -> None:
    done = synth(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr.splitlines()[-1]


@needs_the_same_yosys
@pytest.mark.skipif(not IS_FULL, reason="it installs nextpnr")
def test_place_and_route() -> None:
    fresh, saved = figures(*SMIX[:-1]), SAVED[Design(("smix",), stages=2)]
    assert {key: fresh[key] for key in saved} == saved
