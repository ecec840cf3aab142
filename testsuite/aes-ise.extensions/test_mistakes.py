"""The check that build.sh runs before anything else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from extension_tools import EXAMPLES, TOP, Done, function, write_extension

ROW = "AES_ISE_INSN (mine, toy, 28, R, 0, 1, PURE)\n"
MODULE = """module toy_unit (input wire [31:0] rs1, rs2, output wire [31:0] result);
    assign result = rs1 + rs2;
endmodule
"""
GOOD = {
    "instructions.def": f"/* A comment. */\n{ROW}",
    "semantics.h": function("mine", "return x.rs1 + x.rs2;"),
}
WITH_STATE = "STATEFUL)\nAES_ISE_STATE "


def check(tmp_path: Path, *folders: Path, top: Path = TOP) -> Done:
    command = [sys.executable, "-B", "-m", "aes_ise_extension", tmp_path / "out", *folders]
    environment = os.environ | {"PYTHONPATH": str(top / "extension")}
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def assert_refused(done: Done, place: Path, cause: str) -> None:
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert done.stderr.startswith(f"{place}: "), done.stderr
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (" R,", " R3,", 2, "mine: unknown shape 'R3'; the shapes are I, I_IMM"),
        ("28", "27", 2, "R ops of an extension are 28 to 47, and not 27"),
        ("28", "48", 2, "are 28 to 47, and not 48"),
        ("28", "next", 2, "its op is 'next', which is not a number"),
        (" 0,", " 1,", 2, "the immediate bits of shape R must be 0"),
        ("R, 0", "R_IMM, 8", 2, "must be at most 0x7"),
        (" 1,", " PIPELINED (0),", 2, "its latency must be from 1"),
        (" R,", " R_LOAD,", 2, "must be STATEFUL"),
        ("PURE", "pure", 2, "not PURE or STATEFUL"),
        (", PURE", "", 2, "the fields of AES_ISE_INSN are"),
        ("INSN", "INS", 2, "is not a row"),
        ("PURE)", "PURE);", 2, "';' is not a row"),
        ("mine", "Mine", 2, "must be a small letter"),
        ("mine", "aessb", 2, "the name is taken by"),
        ("toy", "tile", 2, "the unit tile belongs to"),
        ("toy", "all", 2, "a unit cannot be called 'all'"),
        ("mine", "other", 2, "semantics.h has no function aes_ise_do_other"),
        (" R,", " I,", 2, "its function reads x.rs2, which I lacks"),
        ("PURE)", "PURE)\nAES_ISE_STATE (sum, toy, 1)", 3, "no STATEFUL row of a unit toy"),
        ("PURE)", f"{WITH_STATE}(sum, toy, 1000)", 3, "aes_ise_state may have 512 bytes"),
        ("PURE)", f"{WITH_STATE}(des_key, toy, 1)", 3, "the name des_key has a meaning"),
    ],
)
def test_a_row(tmp_path: Path, old: str, new: str, line: int, cause: str) -> None:
    table = GOOD["instructions.def"].replace(old, new)
    folder = write_extension(tmp_path / "toy", GOOD | {"instructions.def": table})
    assert_refused(check(tmp_path, folder), folder / f"instructions.def:{line}", cause)


@pytest.mark.parametrize(
    ("body", "place", "cause"),
    [
        ("return x.state->des_round;", "instructions.def:2", "it is PURE, but its function uses"),
        (
            "if (x.rs1 == 0x12345678) x.state->des_round = 1; return 0;",
            "instructions.def:2",
            "it is PURE, but its function uses",
        ),
        ("static uint32_t sum; return sum += x.rs1;", "instructions.def:2", "the variable 'sum'"),
        ("return *(uint32_t *)(uintptr_t)x.rs1;", "instructions.def:2", "crashes with rd=0, rs1=0"),
        ("return x.rs3;", "semantics.h:3", "no member named 'rs3'"),
    ],
)
def test_a_function(tmp_path: Path, body: str, place: str, cause: str) -> None:
    folder = write_extension(tmp_path / "toy", GOOD | {"semantics.h": function("mine", body)})
    assert_refused(check(tmp_path, folder), folder / place, cause)


def test_a_name_that_the_header_has(tmp_path: Path) -> None:
    files = {name: text.replace("mine", "pair") for name, text in GOOD.items()}
    folder = write_extension(tmp_path / "toy", files)
    assert_refused(check(tmp_path, folder), folder / "instructions.def:2", "name aes_ise_pair has")


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("toy_unit", "toy", "instructions.def:2", "rtl has no module toy_unit"),
        ("rs2", "b", "instructions.def:2", "has a port b; its rows give it is_mine, rs1, rs2"),
        ("[31:0] result", "[15:0] result", "instructions.def:2", "an output of width 32"),
        ("rs1 + rs2", "rs1 +", "rtl/toy.v:2", "syntax error"),
        (
            "rs1 + rs2",
            "rs1 ^ rs2",
            "instructions.def:2",
            "differs from aes_ise_do_mine with rs1=0x",
        ),
    ],
)
def test_a_module(tmp_path: Path, old: str, new: str, place: str, cause: str) -> None:
    folder = write_extension(tmp_path / "toy", GOOD | {"rtl/toy.v": MODULE.replace(old, new)})
    assert_refused(check(tmp_path, folder), folder / place, cause)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('GHASH (fast, "toy,tyo", CONSTANT_TIME, SPEED, 1)', "there is no unit 'tyo'"),
        ('GHASH (fast, "toy", CONSTANT_TIME, SPEED, 1)', "no file ghash/fast.c"),
        ('GHASH (mul, "toy", CONSTANT_TIME, SPEED, 1)', "there is already a GHASH called mul"),
    ],
)
def test_a_back_end(tmp_path: Path, row: str, cause: str) -> None:
    folder = write_extension(tmp_path / "toy", GOOD | {"libaes/backends.def": row})
    assert_refused(check(tmp_path, folder), folder / "libaes/backends.def:1", cause)


@pytest.mark.parametrize("name", GOOD)
def test_a_missing_file(tmp_path: Path, name: str) -> None:
    folder = write_extension(tmp_path / "toy", GOOD)
    (folder / name).unlink()
    assert_refused(check(tmp_path, folder), folder / name, "no such file")


def test_a_clash(tmp_path: Path) -> None:
    table = GOOD["instructions.def"].replace("28", "32")
    folder = write_extension(tmp_path / "toy", GOOD | {"instructions.def": table})
    cause = f"R op 32 is taken by clmac at {EXAMPLES[1]}/instructions.def:7; op 28 is free"
    assert_refused(check(tmp_path, EXAMPLES[1], folder), folder / "instructions.def:2", cause)


def test_files_as_windows_saves_them(tmp_path: Path) -> None:
    files = {name: "\ufeff" + text for name, text in GOOD.items()} | {"rtl/toy.v": MODULE}
    files["instructions.def"] = files["instructions.def"].replace("28", "034 /* é */")
    folder = write_extension(
        tmp_path / "toy", {n: t.replace("\n", "\r\n") for n, t in files.items()}
    )
    assert check(tmp_path, folder).stderr == ""
    assert (
        "(mine, toy, 28," in (tmp_path / "out/isa/aes_ise/extensions/instructions.def").read_text()
    )


@pytest.mark.parametrize("body", ["return x.rs1;", "return x.state->des_round;"])
def test_a_row_in_isa(tmp_path: Path, body: str) -> None:
    for name in "isa", "extension":
        shutil.copytree(TOP / name, tmp_path / "top" / name)
    table, functions = (tmp_path / "top/isa/aes_ise" / name for name in GOOD)
    table.write_text("AES_ISE_INSN (in_place, in_place, 23, I, 0, 1, PURE)\n" + table.read_text())
    start, end, _ = functions.read_text().rpartition("#endif")
    functions.write_text(start + function("in_place", body) + end)
    done = check(tmp_path, top=tmp_path / "top")
    if "state" in body:
        assert_refused(done, Path(f"{table}:1"), "it is PURE, but")
    else:
        assert (done.returncode, done.stderr) == (0, "")
