"""The bench command and the demo, through the command line."""

import csv
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from full_run import IS_FULL

TOP = Path(os.environ["AES_ISE_TOP"])
CPU = "sparc" if shutil.which("sparc-elf-gcc") else "mips"
MODEL = {"sparc": "leon2", "mips": "mips4k"}[CPU]
ONE_ROW = ("--cpu", MODEL, "--backend", "tile", "--op", "encrypt", "--build", "speed")


def bench(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["aes-ise", "bench", *arguments], capture_output=True, text=True)


def results(*arguments: str | Path) -> list[dict]:
    done = bench(*arguments, "--json", "-")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["results"]


def test_every_format_has_the_same_figure(tmp_path: Path) -> None:
    names = {"json": "r.json", "csv": "r.csv", "markdown": "r.md", "plot": "b.svg"}
    names["plot-area"] = "a.png"
    done = bench(*ONE_ROW, *(f"--{option}={tmp_path / name}" for option, name in names.items()))
    (row,) = json.loads((tmp_path / "r.json").read_text())["results"]
    (line,) = csv.DictReader((tmp_path / "r.csv").read_text().splitlines())
    assert int(line["cycles"]) == row["cycles"]
    assert row["cycles_per_byte"] == round(row["cycles"] / 16, 2)
    assert f"| {row['cycles']} |" in (tmp_path / "r.md").read_text()
    assert re.search(rf"tile +speed +yes +{row['cycles']} ", done.stdout)
    assert ">tile<" in (tmp_path / "b.svg").read_text()
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_figures_agree_with_profile_and_the_linker(tmp_path: Path) -> None:
    source, program, report = tmp_path / "a.c", tmp_path / "a", tmp_path / "a.json"
    source.write_text(
        "#include <libaes.h>\nuint32_t w[4];\n"
        "int main(void) { libaes_otf_encrypt_aligned128(w, w, w); }\n"
    )
    subprocess.run(
        [f"{CPU}-elf-gcc", "-Os", "-maes-ise=tile", source, "-laes", "-o", program], check=True
    )
    subprocess.run(
        ["aes-ise", "profile", "--json", report, program], check=True, capture_output=True
    )
    (function,) = (f for f in json.loads(report.read_text())["functions"] if "tile" in f["name"])
    (row,) = results(*ONE_ROW[:4], "--op", "otf-encrypt-aligned128", "--build", "size")
    assert (row["cycles"], row["code_bytes"]) == (function["cycles"], function["bytes"])


def test_every_operation_runs_and_is_checked() -> None:
    variations = ("--key-bits", "all", "--hash", "all", "--offset", "0,3") if IS_FULL else ()
    rows = results(
        *("--cpu", MODEL, "--units", "smixw+clmul+mmul16+desf+desperm", "--op", "all"),
        *("--backend", "smixw,mmul16,desperm_desf", "--build", "speed", *variations),
    )
    assert {"gcm-siv-open", "kwp-unwrap", "idea-cbc-decrypt"} <= {row["operation"] for row in rows}


def test_all_key_sizes_are_those_that_the_mode_has() -> None:
    rows = results(*ONE_ROW[:4], "--op", "xts-encrypt", "--key-bits", "all", "--build", "speed")
    assert {row["key_bits"] for row in rows} == {128, 256}


def test_units_filter() -> None:
    rows = results(
        "--cpu", MODEL, "--units", "SBOX + mixcol4", "--op", "encrypt", "--build", "size"
    )
    expected = {"sbox_mixcol4", "sbox", "sbox_columns", "mixcol4"}
    expected |= {"ttable", "compact", "bitsliced"}
    assert {row["backend"] for row in rows} == expected


def test_a_wrong_result_is_refused(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture
) -> None:
    from aes_ise import cli
    from aes_ise_bench import runner

    monkeypatch.setattr(runner, "input_and_output", lambda *_: (b"", bytes(16), bytes(16)))
    assert cli.main(["bench", *ONE_ROW]) == 2
    output = capsys.readouterr()
    assert "wrong result from" in output.err
    assert not output.out


@pytest.fixture(scope="module")
def true_row(tmp_path_factory: pytest.TempPathFactory) -> dict[str, str]:
    """A saved row that passes both kinds of check."""
    table = tmp_path_factory.mktemp("saved") / "r.csv"
    bench(*ONE_ROW, "--csv", table)
    assert bench("--check", table).returncode == 0
    assert bench("--check", table, "--exact").returncode == 0
    (row,) = csv.DictReader(table.read_text().splitlines())
    return row


@pytest.mark.parametrize("column", ["cycles", "code_bytes"])
def test_check_fails_on_one_more(true_row: dict[str, str], tmp_path: Path, column: str) -> None:
    table = tmp_path / "r.csv"
    row = true_row | {column: str(int(true_row[column]) - 1)}
    table.write_text(f"{','.join(row)}\n{','.join(row.values())}\n")
    done = bench("--check", table)
    assert done.returncode == 1
    assert f"{column} {row[column]} -> {int(row[column]) + 1}" in done.stdout


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("cycles", "1000000"),
        ("gates", "1000000"),
        ("gates", ""),
        ("speedup", "1.0"),
        ("units", "sbox"),
        ("constant_time", "False"),
    ],
)
def test_an_exact_check_fails_on_any_change(
    true_row: dict[str, str], tmp_path: Path, column: str, value: str
) -> None:
    table = tmp_path / "r.csv"
    # The true row comes last, and must not hide the other.
    lines = (true_row, (true_row | {column: value}).values(), true_row.values())
    table.write_text("".join(f"{','.join(line)}\n" for line in lines))
    assert bench("--check", table).returncode == 0
    done = bench("--check", table, "--exact")
    assert done.returncode == 1
    assert f"{column} {value or None} -> {true_row[column]}\n1 of 2 rows differ" in done.stdout


def test_a_table_of_the_first_format_opens(tmp_path: Path) -> None:
    table = tmp_path / "r.csv"
    table.write_text(
        "cpu,backend,operation,key_bits,build,hash,offset,units,constant_time,message_bytes,"
        "instructions,cycles,cycles_per_block,cycles_per_byte,code_bytes,data_bytes,call_bytes,"
        "ram_bytes,gates,flags,speedup\n"
        f"{MODEL},tile,encrypt,128,speed,,0,tile,True,16,9,9,9.0,0.56,9999,999,999,999,2089,,1.0\n"
    )
    done = bench("--check", table)
    assert re.match(rf"{MODEL} tile encrypt 128 speed: cycles 9 -> \d+\n1 of 1 rows", done.stdout)


@pytest.mark.skipif(not shutil.which("mips-elf-gcc"), reason="needs MIPS")
def test_another_compiler() -> None:
    ours, theirs = results(
        *("--cpu", "mips4k", *ONE_ROW[2:], "--via", "direct,stock-compiler"),
        *("--stock-cc", "mips-linux-gnu-gcc"),
    )
    assert (ours["via"], theirs["via"]) == ("direct", "stock-compiler")
    assert ours["instructions"] <= theirs["instructions"] < 2 * ours["instructions"]


def test_a_program_across_unit_sets() -> None:
    rows = {(r["units"], r["backend"]): r for r in results(TOP / "examples/demo.c", "--cpu", MODEL)}
    assert rows["tile", ""]["cycles"] < rows["sbox", ""]["cycles"] < rows["none", ""]["cycles"]
    assert rows["none", ""]["speedup"] == 1
    assert ("none", "ttable") in rows
    assert ("tile,clmul", "") not in rows


def test_a_program_gets_its_arguments_input_and_flags(tmp_path: Path) -> None:
    source, data = tmp_path / "a b.c", tmp_path / "input"
    source.write_text(
        "#include <stdio.h>\n"
        "int main(int n, char **v) { return n != 2 || v[1][1] != ' ' || getchar() != LETTER; }\n"
    )
    data.write_text("A")
    common = (source, "--cpu", MODEL, "--units", "tile", "--args", "'x y'", "--stdin", data)
    assert [row["status"] for row in results(*common, "--cflags=-DLETTER=65")] == [0, 0]
    failed = bench(*common, "--cflags=-DLETTER=66")
    assert failed.returncode == 1
    assert "exit status 1" in failed.stdout


def test_a_program_that_needs_a_unit(tmp_path: Path) -> None:
    source = tmp_path / "a.c"
    source.write_text("int main(int n, char **v) { return __builtin_aes_ise_clmulh(n, n); }\n")
    without, having = results(source, "--cpu", MODEL, "--units", "clmul")
    assert without["cycles"] is None
    assert "-maes-ise=clmul" in without["note"]
    assert having["cycles"] > 0


def test_a_program_has_its_own_units_found(tmp_path: Path) -> None:
    source = tmp_path / "a.c"
    source.write_text("""#include <aes_ise.h>
        int main(int n, char **v) {
        #if defined __AES_ISE_MIXCOL4__
            n = aes_ise_mixcol4(n, 0);
        #elif defined __AES_ISE_GFMMUL__
            n = aes_ise_gfmmul(aes_ise_gfmmul(n));
        #endif
            return aes_ise_desipl(n, n) == 5; }""")
    ran = [row["units"] for row in results(source, "--cpu", MODEL) if row["cycles"]]
    assert ran[:3] == ["desperm", "mixcol4,desperm", "gfmmul,desperm"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--op", "encrpyt"], "try encrypt"),
        (["--cpu", "arm"], "leon3"),
        (["--backend", "tiles"], "tile"),
        (["--units", "sbocks"], "mixcol4s"),
        (["--key-bits", "64"], "192"),
        (["--op", "xts-encrypt", "--key-bits", "192"], "no benchmark matches"),
        (["missing.c"], "missing.c: no such file"),
        (["--json", "no/such/folder.json"], "cannot write"),
        (["--plot", "plot.gif"], ".svg"),
        (["--check", str(TOP / "README.md")], "is not a table"),
        (["--exact"], "needs --check"),
        (["--length", "64,x"], "'x' is not a number"),
        (["--op", "xts-encrypt", "--length", "15"], "at least 16 bytes"),
        (["--op", "encrypt", "--length", "64"], "--length is for modes"),
        (["--op", "ctr", "--aad", "0"], "--aad is for modes"),
        (["--cold"], "needs caches"),
        (["--system", "leon3-sram", "--cpu", "leon2"], "is leon3, not leon2"),
        (["a.c", "--aad", "0"], "not for a program"),
        (["--via", "wolfssl"], "mbedtls"),
        (["--stock-cc", "cc"], "needs --via stock-compiler"),
        ([*ONE_ROW, "--via", "stock-compiler", "--stock-cc", "no-such-cc"], "no-such-cc"),
        (["--manual", "/"], "not a checkout"),
        (["a.c", "--papers"], "not for a program"),
    ],
)
def test_bad_input(arguments: list[str], message: str) -> None:
    done = bench(*arguments)
    assert done.returncode == 2
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


def test_demo() -> None:
    output = subprocess.check_output([TOP / "examples/demo.sh", CPU], text=True)
    rows = re.findall(
        rf"^{MODEL} +(\S+) .* 69c4e0d86a7b0430d8cdb78070b4c55a right +(\d+)", output, re.M
    )
    cycles = {units: int(count) for units, count in rows}
    assert cycles["tile"] < cycles["sbox4s,mixcol4s"] < cycles["aesenc"] < cycles["none"]
