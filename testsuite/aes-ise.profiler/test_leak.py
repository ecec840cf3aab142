"""It finds planted leaks at the right line, and never passes a run that showed nothing."""

from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PROGRAMS, aes_ise, assemble, assert_refused

Build = Callable[..., Path]


def marked_line(mark: str) -> str:
    lines = (PROGRAMS / "secret.c").read_text().splitlines()
    return next(f"secret.c:{number}\n" for number, line in enumerate(lines, 1) if mark in line)


def assert_leak(*command: object, naming: tuple[str, ...]) -> None:
    result = aes_ise("leak", *command)
    assert result.returncode == 1, result.stderr
    for text in naming:
        assert text in result.stdout.decode()


def assert_clean(*command: object) -> None:
    result = aes_ise("leak", *command)
    assert result.returncode == 0, (result.stdout, result.stderr)
    assert b"No leak found" in result.stdout and b"cannot see power" in result.stdout


@pytest.mark.parametrize("target", ["sparc", "mips", "mipsel", "mips-linux"])
def test_planted_leaks(build: Build, target: str) -> None:
    program = build("secret", target)
    assert_leak(program, "a", naming=("data address", "table+0xff", marked_line("by address")))
    assert_leak(program, "b", naming=("a branch", "in branches", marked_line("by branch")))
    assert_clean(program, "c")


def test_board_image(build: Build) -> None:
    program = build("secret", "leon3-board")
    assert_leak("--function", "branches", program, naming=(marked_line("by branch"),))
    assert_clean("--function", "computes", "--runs", 3, program)


def test_choosing_functions(build: Build) -> None:
    program = build("secret", "sparc")
    assert_clean("--function", "computes", program, "a")
    assert_clean("--ignore", "looks_up", program, "a")
    assert_leak("--function", "main", "--ignore", "computes", program, "a", naming=("looks_up",))


def test_secret_in_a_variable(build: Build) -> None:
    assert_leak("--secret-variable", "stored", build("secret", "mips"), "v", naming=("looks_up",))


def test_secrets_from_files(build: Build, tmp_path: Path) -> None:
    for value in 1, 2:
        (tmp_path / str(value)).write_bytes(bytes([value]))
    program = build("secret", "sparc")
    assert_clean("--secret", tmp_path / "1", "--secret", tmp_path / "2", program, "c")
    assert_leak("--secret", tmp_path / "1", program, "b", naming=("a branch",))
    assert_leak(
        "--secret", tmp_path / "1", "--secret", tmp_path / "2", program, "b", naming=("/2:",)
    )


def test_runs_that_differ_by_themselves(build: Build) -> None:
    result = aes_ise("leak", build("secret", "sparc"), "p")
    assert result.returncode == 0 and "two runs on one secret differ" in result.stderr


def test_branch_whose_ways_meet_at_once(tmp_path: Path) -> None:
    start = "set key, %o0; ld [%o0], %o0; tst %o0; be .+8; nop"
    rest = ".data; .type key, @object; key: .word 1; .size key, 4"
    program = assemble(tmp_path / "meet", "sparc", start, rest)
    assert_leak("--secret-variable", "key", program, naming=("a branch", "compile with -g"))


@pytest.mark.parametrize(
    ("options", "argument", "cause"),
    [
        ([], "v", "did not read the secret"),
        ([], "f", "every run failed"),
        (["--function", "branches"], "c", "'branches' never ran"),
        (["--secret-variable", "table"], "v", "cleared at start-up"),
    ],
)
def test_runs_that_show_nothing(
    build: Build, options: list[str], argument: str, cause: str
) -> None:
    assert_refused(aes_ise("leak", *options, build("secret", "sparc"), argument), cause)


@pytest.mark.parametrize("target", ["sparc", "mips"])
def test_libaes(build: Build, target: str) -> None:
    def cipher(setter: str) -> Path:
        return build("cipher", target, f"-DKEY_SETTER=libaes_{setter}", "-laes")

    assert_leak(cipher("ttable_set_enc_key"), naming=("data address", "libaes_ttable"))
    assert_leak(cipher("compact_set_enc_key"), naming=("data address", "libaes_compact"))
    assert_clean(cipher("sbox4s_mixcol4s_set_enc_key"))
    assert_clean(cipher("set_enc_key"))
