"""Lengths, systems and cold caches, and how the results are shown."""

import csv
import shutil
from pathlib import Path

import pytest
from full_run import needs_full
from test_command import MODEL, bench, results

from aes_ise_bench.plots import pareto_front

TILE = ("--backend", "tile", "--build", "speed", "--hash", "clmul")
GCM = (*TILE, "--op", "gcm-seal")
needs_sparc = pytest.mark.skipif(not shutil.which("sparc-elf-gcc"), reason="needs SPARC")


def test_every_mode_is_right_at_odd_lengths() -> None:
    rows = results(*TILE, "--cpu", MODEL, "--op", "modes", "--length", "0,1,24,101", "--aad", "21")
    lengths = {(row["operation"], row["message_bytes"]) for row in rows}
    assert {("gcm-open", 0), ("kwp-unwrap", 1), ("kw-wrap", 24), ("xts-decrypt", 101)} <= lengths
    assert not {("ecb-encrypt", 24), ("xts-encrypt", 1)} & lengths
    assert {row["aad_bytes"] for row in rows if row["operation"] == "ocb-seal"} == {21}


def test_a_length_that_is_left_out_is_named() -> None:
    done = bench(*TILE, "--cpu", MODEL, "--op", "ctr,cbc-encrypt", "--length", "17")
    assert "cannot take 17 bytes: cbc-encrypt" in done.stderr


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), {(4096, 0), (16, 0), (64, 0), (64, 2), (1115, 2)}),
        pytest.param(("--length", "32"), {(32, 0)}, marks=needs_full),
    ],
)
def test_the_peers_bring_packets_unless_a_length_is_given(
    options: tuple[str, ...], expected: set[tuple[int, int]]
) -> None:
    rows = results(*TILE, "--cpu", MODEL, "--op", "ctr", "--peers", *options)
    for name in ("tile", "openssl"):
        assert {(r["message_bytes"], r["offset"]) for r in rows if r["backend"] == name} == expected


def test_the_fixed_cost_is_what_length_does_not_explain() -> None:
    rows = results(*GCM, "--cpu", MODEL, "--length", "64,128,256")
    short, longer, longest = (row["cycles"] for row in rows)
    assert {row["fixed_cycles"] for row in rows} == {2 * short - longer}
    # The hash reduces once in seven blocks, so the line is not quite straight.
    assert 2 * longer - longest == pytest.approx(rows[0]["fixed_cycles"], rel=0.1)
    (more,) = results(*GCM, "--cpu", MODEL, "--length", "64", "--aad", "160")
    for_the_aad = more["cycles"] - short
    assert for_the_aad > 0
    assert more["fixed_cycles"] - rows[0]["fixed_cycles"] == pytest.approx(for_the_aad, rel=0.1)


@needs_sparc
def test_warm_and_cold() -> None:
    block = (*TILE, "--op", "encrypt")
    (ideal,) = results(*block, "--cpu", "leon2")
    # With one way, the caller may push out a line of the cipher.
    (warm,) = results(*block, "--system", "leon2-sram", "--icache", "8K,ways=2")
    (cold,) = results(*block, "--system", "leon2-sram", "--cold")
    assert warm["cycles"] == ideal["cycles"]
    # A line of eight instructions takes 20 cycles, and each of the 48 words of data 4 more.
    assert 2.5 * ideal["instructions"] < cold["cycles"] < 2.5 * ideal["instructions"] + 48 * 8
    assert (cold["system"], cold["cold"], cold["cpu"]) == ("leon2-sram", True, "leon2")


@needs_sparc
def test_a_saved_row_keeps_its_model_and_needs_no_other_row(tmp_path: Path) -> None:
    table = tmp_path / "a long name, which moves the stack.csv"
    model = ("--system", "leon3-sram", "--icache", "1K", "--dcache", "1K,ways=2", "--cold")
    bench(*TILE, *model, "--length", "64,1500", "--aad", "5", "--csv", table)
    header, *_, last = table.read_text().splitlines()
    (row,) = csv.DictReader([header, last])
    assert row["options"] == "--icache size=1024 --dcache size=1024,ways=2"
    table.write_text(f"{header}\n{last}\n")
    assert bench("--check", table, "--exact").stdout.startswith("0 of 1 rows differ")


def test_an_option_overrides_that_of_a_saved_row(tmp_path: Path) -> None:
    table, block = tmp_path / "r.csv", (*TILE, "--op", "encrypt", "--cpu", MODEL)
    bench(*block, "--unit-latency", "tile=20", "--csv", table)
    (expected,) = results(*block, "--unit-latency", "tile=2")
    done = bench("--check", table, "--exact", "--unit-latency", "tile=2")
    assert f"-> {expected['cycles']}," in done.stdout


def test_gates_follow_the_model() -> None:
    def gates(*options: str) -> int | None:
        return results(*GCM, "--length", "16", *options)[0]["gates"]

    areas = Path(__file__).parents[2] / "rtl/area.tsv"
    rows = csv.DictReader(areas.read_text().splitlines(), delimiter="\t")
    built = {int(r["clmul_cycles"]): int(r["gates"]) for r in rows if r["units"] == "tile,clmul"}
    assert gates("--cpu", MODEL) == built[1]
    assert gates("--cpu", MODEL, "--unit-latency", "clmul=5") == built[4] < built[1]
    assert gates("--cpu", MODEL, "--unit-pipeline", "tile=2") > built[1]
    assert gates("--cpu", MODEL, "--unit-pipeline", "clmul=2") is None
    if shutil.which("mips-elf-gcc"):
        assert gates("--cpu", "mips2way", "--unit-count", "2") == 2 * built[1]


def test_tables_fit_80_columns_and_lose_no_figure(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("COLUMNS", "80")
    options = ("--cpu", MODEL, "--backend", "sbox4s_mixcol4s,compact", "--op", "gcm-seal")
    text = bench(*options).stdout
    assert max(map(len, text.splitlines())) <= 80
    for row in results(*options):
        for name in "cycles", "fixed_cycles", "code_bytes", "ram_bytes":
            assert f"{row[name]:,}" in text.split()


def test_a_plot_names_what_it_cannot_draw(tmp_path: Path) -> None:
    plot = tmp_path / "area.svg"
    options = "--backend", "tile,gfmmul", "--unit-latency", "clmul=2"
    done = bench(*GCM, "--cpu", MODEL, *options, "--plot-area", plot)
    for text in done.stderr, plot.read_text():
        assert "not drawn, for lack of a figure: gfmmul+clmul" in text
    assert "Pareto front" in plot.read_text()


def test_pareto_front() -> None:
    points = [(3, 5), (1, 9), (1, 8), (2, 8), (4, 5), (9, 1), (5, 6)]
    assert pareto_front(points) == [(1, 8), (3, 5), (9, 1)]
