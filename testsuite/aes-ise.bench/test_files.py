"""bench loses no file, drops no row, and takes a user's names for text."""

import csv
import io
import os
import subprocess
from pathlib import Path

import pytest
from test_command import MODEL, ONE_ROW, bench

Table = list[list[str]]


@pytest.fixture(scope="module")
def saved() -> Table:
    return list(csv.reader(bench(*ONE_ROW, "--csv", "-").stdout.splitlines()))


def changed(saved: Table, **cells: str) -> Table:
    header, row = saved
    return [header, [cells.get(name, cell) for name, cell in zip(header, row, strict=True)]]


def check(path: Path, table: Table, delimiter: str = ",") -> subprocess.CompletedProcess[str]:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    path.write_text(text.getvalue(), encoding="utf-8-sig", newline="")
    return bench("--check", path, "--exact")


def assert_refused(result: subprocess.CompletedProcess[str], cause: str) -> None:
    assert result.returncode == 2 and cause in result.stderr, result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("delimiter", ",;\t")
def test_as_a_spreadsheet_saves_it(saved: Table, tmp_path: Path, delimiter: str) -> None:
    header, row = saved
    decimal = "." if delimiter == "," else ","
    better = changed(saved, cycles="100")[1]
    rows = [[cell.upper().replace(".", decimal) for cell in each] for each in (row, better)]
    table = [["Baseline"], [], [name.title() for name in header], rows[0], [""] * 5, [], rows[1]]
    result = check(tmp_path / "saved.csv", table, delimiter)
    assert result.returncode == 1, result.stderr
    assert "cycles 100 -> " in result.stdout and "1 of 2 rows differ" in result.stdout


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"operation": "encipher"}, "line 2: unknown operation 'encipher'"),
        ({"cpu": "leon9"}, "line 2: unknown cpu"),
        ({"backend": "tiles"}, "line 2: there is no such benchmark"),
        ({"cycles": "1,000"}, "line 2: cycles '1,000' is not a whole number without"),
        ({"cycles": ""}, "line 2: cycles '' is not"),
        ({"ns": "nan"}, "line 2: ns 'nan' is not"),
        ({"options": "#NAME?"}, "line 2: unrecognized arguments"),
    ],
)
def test_a_bad_cell(saved: Table, tmp_path: Path, cells: dict[str, str], cause: str) -> None:
    assert_refused(check(tmp_path / "saved.csv", changed(saved, **cells)), cause)


def test_a_bad_shape(saved: Table, tmp_path: Path) -> None:
    path, (header, row) = tmp_path / "saved.csv", saved
    assert_refused(check(path, [header, row, [*row, "more"]]), "line 3: it has")
    assert_refused(check(path, [row, header, row]), "line 1: this row has no header")
    for column in "cycles", "system":
        index = header.index(column)
        assert_refused(check(path, [e[:index] + e[index + 1 :] for e in saved]), f"lacks {column}")
    path.write_text(",".join(header), encoding="utf-16")
    assert_refused(bench("--check", path), "line 1 is not UTF-8")


def test_rows_that_are_left_out_are_counted(saved: Table, tmp_path: Path) -> None:
    other = changed(saved, cpu="mips2way")[1]
    (tmp_path / "saved.csv").write_text("\n".join(map(",".join, [*saved, other])))
    result = bench("--check", tmp_path / "saved.csv", "--cpu", MODEL)
    assert result.returncode == 0 and "1 rows of" in result.stderr


def test_an_output_is_never_an_input(saved: Table, tmp_path: Path) -> None:
    table, source, header, data = (tmp_path / name for name in ("t.csv", "m.c", "my h.h", "data"))
    texts = {table: "\n".join(map(",".join, saved)), header: "int main(void) { return 0; }"}
    texts |= {source: '#include "my h.h"', data: "mine"}
    for path, text in texts.items():
        path.write_text(text)
    assert_refused(bench("--check", table, "--csv", table), "would overwrite")
    for output in source, header, data:
        assert_refused(bench(source, "--stdin", data, "--markdown", output), "would overwrite")
    assert {path: path.read_text() for path in texts} == texts


@pytest.mark.parametrize("name", ["-o.c", "=a|$^$:smile:\x1b[1m\u6f22.c"])
def test_awkward_names(tmp_path: Path, name: str) -> None:
    source = "#ifdef __AES_ISE_TILE__\n#error a | b\n#endif\nint main(void) { return 0; }\n"
    (tmp_path / name).write_text(source)
    outputs = ["--csv", "r.csv", "--markdown", "r.md", "--plot", "r.svg"]
    command = ["aes-ise", "bench", "--cpu", MODEL, "--units", "tile", *outputs, "--", name]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0 and "Warning" not in result.stderr, result.stderr
    shown = name.replace("\x1b", r"\x1b")
    assert result.stdout.startswith(shown) and shown in (tmp_path / "r.svg").read_text()
    rows = [line for line in (tmp_path / "r.md").read_text().splitlines() if line[:1] == "|"]
    assert len({line.replace(r"\|", "").count("|") for line in rows}) == 1 and r"a \| b" in rows[-1]
    assert sorted(os.listdir(tmp_path)) == sorted([name, *outputs[1::2]])


def test_an_endless_program_meets_the_limit(tmp_path: Path) -> None:
    (tmp_path / "spin.c").write_text("int main(void) { for (;;); }")
    result = bench(
        tmp_path / "spin.c", "--cpu", MODEL, "--units", "tile", "--max-instructions=9999"
    )
    assert result.returncode == 125 and "after 9,999 instructions" in result.stderr
