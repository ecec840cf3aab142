"""One run finds what depends on the secret, whatever its value, and what is left of it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from profiler_tools import PROGRAMS, aes_ise, assemble, assert_refused, function

Build = Callable[..., Path]
Finding = dict[str, Any]
INCLUDE = f"-I{Path(__file__).parents[2]}/libaes/include"
KEY = ".data; .type key, @object; key: .word 1; .size key, 4"


def line_of(mark: str) -> int:
    lines = (PROGRAMS / "hidden.c").read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if f"/* {mark} */" in line)


def findings(*command: object) -> list[Finding]:
    result = aes_ise("leak", "--runs", 1, "--json", "-", *command)
    assert result.returncode < 2, result.stderr
    found = json.loads(result.stdout)["findings"]
    assert result.returncode == any(not each["suppressed"] for each in found)
    return found


def places(found: list[Finding]) -> list[tuple[str, int]]:
    return [(each["kind"], each["stack"][0]["line"]) for each in found]


@pytest.mark.parametrize("target", ["sparc", "mipsel"])
@pytest.mark.parametrize(
    ("case", "kind", "mark"),
    [
        ("rare", "branch", "one key in 2^32"),
        ("early", "branch", "early exit"),
        ("divide", "divide", "secret numerator"),
        ("windows", "address", "through the windows"),
        ("carry", "address", "through the carry"),
        ("jump", "branch", "indirect call"),
        ("beyond", "address", "past the mark"),
        ("marked", "address", "marked secret"),
    ],
)
def test_the_line_is_named(build: Build, target: str, case: str, kind: str, mark: str) -> None:
    assert places(findings(build("hidden", target, INCLUDE), case))[0] == (kind, line_of(mark))


@pytest.mark.parametrize("target", ["sparc", "mips"])
@pytest.mark.parametrize("case", ["likely", "floating"])
def test_other_branches(build: Build, target: str, case: str) -> None:
    assert "branch" in dict(places(findings(build("hidden", target, INCLUDE), case)))


@pytest.mark.parametrize("target", ["sparc", "mips", "mipsel", "mips-linux"])
@pytest.mark.parametrize("case", ["careful", "declassified"])
def test_no_false_alarm(build: Build, target: str, case: str) -> None:
    assert findings("--runs", 4, build("hidden", target, INCLUDE), case) == []


def test_prefetch(build: Build) -> None:
    # In a delay slot it would take the next line's number.
    found = findings(build("hidden", "mips", INCLUDE, "-fno-delayed-branch"), "prefetch")
    assert places(found) == [("address", line_of("only a hint"))]


def test_multiply_counts_where_its_time_varies(build: Build) -> None:
    sparc, mips = build("hidden", "sparc", INCLUDE), build("hidden", "mips", INCLUDE)
    expected = [("multiply", line_of("secret factor"))]
    assert places(findings(mips, "multiply")) == expected
    assert places(findings("--multiply", "variable", sparc, "multiply")) == expected
    assert findings(sparc, "multiply") == findings("--multiply", "fixed", mips, "multiply") == []


@pytest.mark.parametrize("target", ["sparc", "mips"])
def test_call_stack(build: Build, target: str) -> None:
    stack = findings(build("hidden", target, INCLUDE), "early")[0]["stack"]
    assert [frame["function"] for frame in stack[:3]] == ["compare", "early", "main"]
    assert stack[1]["line"] == line_of("its caller") and stack[1]["file"].endswith("hidden.c")


def test_without_marks_there_is_no_instruction(build: Build) -> None:
    program = build("hidden", "sparc", INCLUDE, "-DLIBAES_NO_MARKS")
    assert [kind for kind, _ in places(findings(program, "declassified"))] == ["branch", "address"]


def test_through_the_state_of_a_unit(tmp_path: Path) -> None:
    def kinds(matrix: str) -> list[str]:
        unit = f".rept 16; gfmkld {matrix}, {matrix}; .endr; gfmmul %o2, %o3"
        start = f"set key, %o0; ld [%o0], %o1; tst %o1; mov 1, %o2; {unit}; tst %o3; be .+8; nop"
        program = assemble(tmp_path / "unit", "sparc", start, KEY)
        return [each["kind"] for each in findings("--secret-variable", "key", program)]

    assert (kinds("%o1"), kinds("%o2")) == (["branch"], [])


@pytest.mark.parametrize(("instruction", "leaks"), [("movn", False), ("movz", True)])
def test_a_public_condition_picks_one_side(tmp_path: Path, instruction: str, leaks: bool) -> None:
    start = "la $8, key; lw $9, 0($8); move $11, $9; li $10, 1"
    start += f"; {instruction} $9, $10, $10; beqz $9, .+8; nop"
    program = assemble(tmp_path / "select", "mips", start, KEY)
    assert bool(findings("--secret-variable", "key", program)) == leaks


def test_a_forked_child_is_refused(build: Build) -> None:
    assert_refused(aes_ise("leak", build("hidden", "mips-linux", INCLUDE), "child"), "forked")


@pytest.mark.parametrize("target", ["sparc", "mips"])
def test_residue_on_the_stack(build: Build, target: str) -> None:
    (found,) = findings("--residue", "leaves", build("hidden", target, INCLUDE), "leaves")
    stack, *registers = found["residue"]
    assert (found["kind"], stack["place"], stack["bytes"]) == ("residue", "stack", 8)
    assert stack["offset"] < 0 and stack["writer"]["line"] == line_of("left behind")
    assert registers and all(each["offset"] is None for each in registers)


@pytest.mark.parametrize(("tidying", "left"), [("nop", ["%l3 of window -1"]), ("clr %l3", [])])
def test_residue_in_a_window(tmp_path: Path, tidying: str, left: list[str]) -> None:
    body = f"save %sp, -96, %sp; set key, %l0; ld [%l0], %l3; tst %l3; tst %g0; {tidying}"
    rest = function("use", f"{body}; ret; restore") + KEY
    program = assemble(tmp_path / "window", "sparc", "call use; nop", rest)
    found = findings("--secret-variable", "key", "--residue", "use", program)
    assert [spot["place"] for each in found for spot in each["residue"]] == left


def test_suppressions(build: Build, tmp_path: Path) -> None:
    program, path = build("hidden", "sparc", INCLUDE), tmp_path / "known"

    def suppressed(text: str) -> bool:
        path.write_bytes(text.encode())
        return all(each["suppressed"] for each in findings("--suppress", path, program, "early"))

    assert suppressed("\ufeff# accepted\r\n\r\nbranch compare  # with a reason\r\n")
    assert suppressed(f"* hidden.c:{line_of('early exit')}")
    assert suppressed("branch ear*")
    assert not suppressed("address compare\nbranch hidden.c:1\nbranch den.c:*")
    assert f"{path}:3 matches no" in aes_ise("leak", "--suppress", path, program, "early").stderr
    for text, cause in (
        ("brunch compare", "known:1: 'brunch' is not"),
        ("\nbranch", "known:2: a fun"),
    ):
        path.write_text(text)
        assert_refused(aes_ise("leak", "--suppress", path, program, "early"), cause)
