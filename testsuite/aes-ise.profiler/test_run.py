"""The command stands in for the program, and says why it died."""

import fcntl
import json
import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import COMPILERS, PATIENCE, aes_ise, profile

Build = Callable[..., Path]
EVERY_BYTE = bytes(range(256)) * 20
WITH_UNITS = [target for target in COMPILERS if target != "mips-linux"]
SBOX_OF_ZERO = 0x63


@pytest.mark.parametrize("command", ["run", "profile"])
@pytest.mark.parametrize("target", COMPILERS)
def test_streams_arguments_and_status(build: Build, target: str, command: str) -> None:
    is_board = "board" in target
    arguments = [] if is_board else ["--help", "two words", "", "--", "-o"]
    environment = os.environ | {"GREETING": "hello"}
    result = aes_ise(command, build("echo", target), *arguments, stdin=EVERY_BYTE, env=environment)
    assert result.returncode == 7, result.stderr
    assert result.stdout == EVERY_BYTE + (
        b"" if is_board else b"[--help][two words][][--][-o](hello)"
    )
    assert bool(result.stderr) == (command == "profile")


@pytest.mark.parametrize("target", ["leon3-board", "malta-board"])
def test_waiting_for_a_board_console_is_not_counted(build: Build, target: str) -> None:
    program = build("echo", target)
    command = f"(sleep 0.5; printf ab) | aes-ise profile --json {program}.slow {program}"
    subprocess.run(command, shell=True, capture_output=True, timeout=PATIENCE)
    slow = json.loads(Path(f"{program}.slow").read_text())
    assert slow["functions"] == profile(program, stdin=b"ab")["functions"]


@pytest.mark.parametrize("target", ["sparc", "leon3-board", "malta-board"])
def test_reader_that_is_slow_and_then_leaves(build: Build, target: str) -> None:
    command = ["aes-ise", "run", build("counts", target)]
    reading, writing = os.pipe()
    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 4096)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=writing) as process:
        os.close(writing)
        lines = []
        with open(reading, "rb") as output:
            while len(lines) < 4000:
                lines += [output.readline() for _ in range(1000)]
                time.sleep(0.2)
        assert process.wait(PATIENCE) == 128 + signal.SIGPIPE
    assert lines == [b"%d\n" % number for number in range(4000)]


@pytest.mark.parametrize("target", WITH_UNITS)
def test_unit_that_is_off(build: Build, target: str) -> None:
    program = build("ends", target, "-maes-ise=sbox4")
    assert aes_ise("run", "--units", "Mixcol, SBOX4", program).returncode == SBOX_OF_ZERO
    result = aes_ise("run", "--units", "sbox+tile", program)
    assert result.returncode == 128 + signal.SIGILL
    assert re.search(
        r"instruction sbox4 at \w+ in substitute.* needs the unit sbox4,", result.stderr
    )


@pytest.mark.parametrize("target", ["sparc", "mipsel"])
def test_reserved_word(build: Build, target: str) -> None:
    result = aes_ise("run", build("ends", target, "-maes-ise=sbox4"), stdin=b"r")
    assert result.returncode == 128 + signal.SIGILL
    assert re.search(r"in run_reserved.* is a reserved encoding", result.stderr)


@pytest.mark.parametrize("target", ["sparc", "mips", "leon3-board", "malta-board"])
def test_crash_still_gets_its_report(build: Build, target: str) -> None:
    report = profile(build("ends", target, "-maes-ise=sbox4"), stdin=b"c")
    assert report["status"] == 128 + signal.SIGBUS
    assert report["of"]["crash"]["calls"] == 1
    assert report["of"]["main"]["total_cycles"] > report["of"]["crash"]["total_cycles"] > 0
    assert "crashed with SIGBUS" in report["notes"][0]
    assert "board" in target or "in crash" in report["notes"][0]


def test_abort(build: Build) -> None:
    result = aes_ise("run", build("ends", "sparc", "-maes-ise=sbox4"), stdin=b"a")
    assert result.returncode == 128 + signal.SIGABRT
    assert "SIGABRT" in result.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["INT", "TERM"])
@pytest.mark.parametrize("target", ["sparc", "mips", "leon3-board"])
def test_interrupt_still_gets_its_report(
    build: Build, tmp_path: Path, target: str, number: int
) -> None:
    output = tmp_path / "report.json"
    command = ["aes-ise", "profile", "--json", output, build("ends", target, "-maes-ise=sbox4")]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A shell starts background jobs, such as this test, with SIGINT ignored.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"l")
        process.stdin.close()
        assert process.stdout.read(1) == b"!"
        process.send_signal(number)
        assert process.wait(PATIENCE) == 128 + number
    report = json.loads(output.read_text())
    assert "spin" in [function["name"] for function in report["functions"]]
    assert signal.Signals(number).name in report["notes"][0]


def test_moved_prefix_through_a_link(build: Build, tmp_path: Path) -> None:
    prefix = Path(shutil.which("aes-ise")).resolve().parents[1]
    moved = tmp_path / "moved, with spaces"
    shutil.copytree(prefix / "lib/aes-ise", moved / "lib/aes-ise")
    (moved / "bin").mkdir()
    shutil.copy(prefix / "bin/aes-ise", moved / "bin")
    (tmp_path / "link").symlink_to(moved / "bin/aes-ise")
    program = shutil.copy(build("echo", "sparc"), moved / "-a program")
    command = [tmp_path / "link", "profile", "--", Path(program).name, "x"]
    options = {"input": "", "capture_output": True, "text": True, "cwd": moved}
    options["env"] = os.environ | {"TMPDIR": str(moved)}

    # It must take nothing from the prefix that is on PATH.
    assert f"{moved}/bin/qemu-sparc is missing" in subprocess.run(command, **options).stderr
    shutil.copy(prefix / "bin/qemu-sparc", moved / "bin")
    result = subprocess.run(command, **options)
    assert (result.returncode, result.stdout) == (7, "[x]")
    assert not list(moved.glob("aes-ise.*"))
