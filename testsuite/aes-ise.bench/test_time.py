"""Nanoseconds and energy, worked out again from rtl/timing.tsv."""

import csv
from pathlib import Path

import pytest
from test_command import MODEL, ONE_ROW, TOP, bench, results

with (TOP / "rtl/timing.tsv").open() as file:
    SAVED = {
        (row["units"], row["stages"], row["sbox"]): row
        for row in csv.DictReader(file, delimiter="\t")
        if row["clmul_cycles"] == "1"
    }
ADD_PJ = float(SAVED["alu", "1", "small"]["instruction_pj"].removeprefix("add="))


def energy(saved: dict[str, str], cycles: int, executed: dict[str, int], core: float) -> float:
    each = dict(pair.split("=") for pair in saved["instruction_pj"].split())
    idle = (cycles - sum(executed.values())) * float(saved["idle_pj"])
    busy = sum(count * float(each[name]) for name, count in executed.items())
    return cycles * (core + float(saved["clock_pj"])) + idle + busy


def test_the_slower_clock_counts() -> None:
    alone = float(SAVED["tile", "1", "small"]["period_ns"])
    for options, period in (
        ((), alone + 0.7),
        (("--core-overhead", "0"), alone),
        (("--core-period", "20"), 20),
        (("--sbox", "fast"), 3.87),
        (("--stages", "2"), 3.87),
    ):
        (row,) = results(*ONE_ROW, *options)
        assert row["period_ns"] == pytest.approx(period)
        assert row["ns"] == row["ns_per_block"] == pytest.approx(row["cycles"] * period, abs=0.06)


def test_software_takes_the_cores_clock_and_energy() -> None:
    (row,) = results("--cpu", MODEL, "--backend", "ttable", "--op", "ctr", "--build", "speed")
    assert row["ns_per_block"] == pytest.approx(row["cycles"] * 3.87 / 256, abs=0.06)
    assert row["pj_per_block"] == pytest.approx(row["cycles"] * ADD_PJ / 256, abs=0.06)


def test_energy_counts_the_instructions_of_the_call_alone() -> None:
    """AES-128 has 10 rounds of 16 bytes, and 9 of them mix.  Its key takes 40 substitutions."""
    expected = {
        "encrypt": {"smix": 144, "sboxx": 16},
        "decrypt": {"smix": 144, "sboxx": 16},
        "key-expansion": {"sboxx": 40},
    }
    options = "--backend", "smix", "--build", "speed", "--icache", "size=4096"
    rows = results("--cpu", MODEL, *options, "--op", ",".join(expected), "--core-energy", "50")
    saved = SAVED["smix", "1", "small"]
    assert {row["operation"]: row["pj"] for row in rows} == pytest.approx(
        {r["operation"]: energy(saved, r["cycles"], expected[r["operation"]], 50) for r in rows}
    )


def test_a_program_has_time_and_energy(tmp_path: Path) -> None:
    source = tmp_path / "a.c"
    source.write_text(
        "#include <aes_ise.h>\nvolatile unsigned x;\n"
        "int main(void) { for (int i = 0; i < 7; i++) x = aes_ise_clmul(x, x); }\n"
    )
    _, row = results(source, "--cpu", MODEL, "--units", "clmul")
    saved = SAVED["clmul", "1", "small"]
    assert row["ns"] == pytest.approx(row["cycles"] * 3.87, abs=0.06)
    assert row["pj"] == pytest.approx(energy(saved, row["cycles"], {"clmul": 7}, ADD_PJ), abs=0.06)


def test_two_stages_give_results_late() -> None:
    (pipelined,) = results(*ONE_ROW, "--unit-pipeline", "tile=2")
    (row,) = results(*ONE_ROW, "--stages", "2")
    assert row["gates"] == int(SAVED["tile", "2", "small"]["gates"])
    assert row | {"hardware": "", "options": "--unit-pipeline tile=2"} == pipelined


def test_a_set_without_figures_is_synthesised_on_request(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    options = "--cpu", MODEL, "--backend", "sbox", "--op", "encrypt", "--build", "speed"
    options += "--stages", "2", "--sbox", "fast"
    assert "--synth" in bench(*options).stdout
    assert results(*options)[0]["ns"] is None
    (row,) = results(*options, "--synth")
    assert row["gates"] > int(SAVED["sbox", "2", "small"]["gates"])
    assert row["ns"] >= 3.87 * row["cycles"] - 0.06


def test_a_saved_table_keeps_its_hardware(tmp_path: Path) -> None:
    table, plot = tmp_path / "r.csv", tmp_path / "time.svg"
    bench(*ONE_ROW, "--stages", "2", "--core-period", "5", "--csv", table, "--plot-time", plot)
    assert "nanoseconds per block" in plot.read_text()
    assert bench("--check", table, "--exact").returncode == 0
    done = bench("--check", table, "--exact", "--core-period", "6")
    assert "period_ns 5.0 -> 6.0" in done.stdout


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--core-period 0", "'0' is not a number above 0"),
        ("--core-energy nan", "'nan' is not a number from 0"),
        ("--stages 2 --unit-latency tile=3", "--stages 2 sets the timing of tile"),
    ],
)
def test_bad_options(options: str, complaint: str) -> None:
    done = bench(*ONE_ROW, *options.split())
    assert done.returncode == 2
    assert complaint in done.stderr
