"""A crash names its calls with file and line, and gdb finds the same ones from a board's trap."""

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PATIENCE, PROGRAMS, aes_ise, profile

Build = Callable[..., Path]
BOARDS = ["leon3-board", "malta-board"]
FLAGS = ("-Wno-infinite-recursion",)
DEBUGGERS = ["gdb-multiarch", *filter(shutil.which, ["aes-ise-gdb"])]


def at(mark: str) -> str:
    lines = (PROGRAMS / "crashes.c").read_text().splitlines()
    return next(f"crashes.c:{n}" for n, line in enumerate(lines, 1) if f"/* {mark} */" in line)


def crashing(build: Build, target: str, *flags: str) -> Path:
    return build("crashes", target, *FLAGS, *["-DBOARD"] * ("board" in target), *flags)


def calls_of(text: str) -> list[str]:
    return [re.sub(r"at \S*/", "at ", line[2:]) for line in text.splitlines() if line[:2] == "  "]


@pytest.mark.parametrize("target", ["sparc", "mipsel", *BOARDS])
def test_backtrace(build: Build, target: str) -> None:
    result = aes_ise("run", crashing(build, target), stdin=b"f")
    assert result.returncode == 135
    assert calls_of(result.stderr)[:5] == [
        f"in fetch at {at('the fault')}",
        f"inlined into leaf at {at('inlined here')}",
        f"called by descend at {at('calls the leaf')}",
        f"called by descend at {at('the recursion')}, 10 times",
        f"called by main at {at('from main')}",
    ]


@pytest.mark.parametrize("target", ["sparc", "malta-board"])
def test_abort_in_a_profile(build: Build, target: str) -> None:
    report = profile(crashing(build, target), stdin=b"a")
    assert report["status"] == 134
    assert any(line.endswith(at("gives up")) for line in report["backtrace"])


@pytest.mark.parametrize("board", BOARDS)
def test_crash_in_a_handler(build: Build, board: str) -> None:
    calls = calls_of(aes_ise("run", crashing(build, board), stdin=b"i").stderr)
    assert calls[2] == f"called by on_tick at {at('in the handler')}"
    assert any(call.startswith("interrupting await at crashes.c") for call in calls)


@pytest.mark.parametrize("target", ["sparc", "mips", *BOARDS])
def test_endless_recursion(build: Build, target: str) -> None:
    result = aes_ise("run", crashing(build, target), stdin=b"e")
    assert result.returncode == 139 and "stack overflow" in result.stderr
    calls = calls_of(result.stderr)
    assert calls[1].startswith(f"called by endless at {at('no end')}, recursively through ")
    assert calls[2].startswith("called by main")


@pytest.mark.parametrize("board", BOARDS)
def test_one_frame_can_leap_the_guard(build: Build, board: str) -> None:
    small = crashing(build, board, "-Wl,--defsym=__stack_size=2K")
    result = aes_ise("run", small, stdin=b"b")
    assert result.returncode == 139 and "stack overflow at" in result.stderr
    assert calls_of(result.stderr)[0].startswith("in big_frame")
    assert aes_ise("run", crashing(build, board), stdin=b"b").returncode == 0


def debug(debugger: str, program: Path, how: bytes, *steps: str) -> str:
    command = ["aes-ise", "run", "--gdb", "0", program]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdin.write(how)
            process.stdin.flush()
            address = process.stderr.readline().split()[-1].decode()
            directory = process.stderr.readline().decode().partition("runtime: ")[2].strip()
            first = [directory] * (debugger == "gdb-multiarch") + [f"target remote {address}"]
            options = (f"-ex={step}" for step in (*first, *steps, "kill"))
            return subprocess.run(
                [debugger, "-nx", "-batch", *options, program],
                capture_output=True,
                text=True,
                timeout=PATIENCE,
                cwd=program.parent,
            ).stdout
        finally:
            process.terminate()


@pytest.mark.parametrize("debugger", DEBUGGERS)
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("how", "expected"),
    [(b"f", ["leaf", *["descend"] * 11, "main"]), (b"i", ["leaf", "on_tick", "await", "main"])],
)
def test_gdb_unwinds_from_a_trap(
    build: Build, debugger: str, board: str, how: bytes, expected: list[str]
) -> None:
    steps = "break __board_unexpected_trap", "continue", "backtrace"
    output = debug(debugger, crashing(build, board), how, *steps)
    ours = re.findall(r"(?m)^#\d+ +(?:\w+ in )?(\w+) \(.*crashes\.c:\d+$", output)
    assert ours == ["fetch", *expected], output
    assert at("the fault") in output


@pytest.mark.parametrize("debugger", DEBUGGERS)
def test_gdb_finds_the_libraries_sources(build: Build, debugger: str) -> None:
    program = build("cipher", "sparc", "-DKEY_SETTER=libaes_set_enc_key", "-laes")
    output = debug(debugger, program, b"", "list __start_program", "list libaes_copy_bytes")
    assert "__libc_init_array();" in output and "void libaes_copy_bytes(" in output, output
