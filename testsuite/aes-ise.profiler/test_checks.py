"""Budgets, thresholds and limits fail when they should, and refuse what they cannot judge."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PATIENCE, aes_ise, assemble, assert_refused, function, profile

Build = Callable[..., Path]


def two_calls(path: Path, frame: int = 96) -> Path:
    """On leon2 with free branches, `work` takes 6 + 3 * N cycles: 36, and then 66."""
    body = (
        f"add %sp, -{frame}, %sp; nop; 1: deccc %o0; bne 1b; nop; nop; retl; add %sp, {frame}, %sp"
    )
    rest = (
        function("work", body)
        + function("unused", "retl; nop")
        + ".data; .word 1, 2; .bss; .skip 8"
    )
    return assemble(path, "sparc", "call work; mov 10, %o0; call work; mov 20, %o0", rest)


@pytest.mark.parametrize(
    ("budget", "used"),
    [
        ("work:cycles", 102),
        ("work:call-cycles", 66),
        ("work:bytes", 32),
        ("work:stack", 96),
        ("unused:bytes", 8),
        ("cycles", 109),
        ("bytes", 68),
        ("stack", 96),
        ("rom", 76),
        ("ram", 112),
    ],
)
def test_budget(tmp_path: Path, budget: str, used: int) -> None:
    command = ["profile", "--branch", "free", "--budget"]
    program = two_calls(tmp_path / "program")
    assert aes_ise(*command, f"{budget}={used}", program).returncode == 0
    result = aes_ise(*command, f"{budget}={used - 1}", program)
    assert result.returncode == 1 and f"{used} is over the budget" in result.stderr


def test_budgets_that_cannot_be_judged(tmp_path: Path) -> None:
    program = two_calls(tmp_path / "program")
    for budget, cause in ("wrok:stack=1", "similar"), ("speed=1", "try cycles"), ("ram", "KIND=N"):
        assert_refused(aes_ise("profile", "--budget", budget, program), cause)
    result = aes_ise("profile", "--budget", "unused:cycles=1K", "-o", os.devnull, program)
    assert_refused(result, "never ran")


def test_stack_threshold(tmp_path: Path) -> None:
    baseline = tmp_path / "old.json"
    aes_ise("profile", "--json", baseline, two_calls(tmp_path / "old", 96))
    command = ["profile", "--baseline", baseline, "--threshold", 0, "--stack-threshold"]
    deeper = two_calls(tmp_path / "new", 144)
    assert aes_ise(*command, 50, deeper).returncode == 0
    result = aes_ise(*command, 49.9, deeper)
    assert result.returncode == 1 and "peak stack bytes rose from 96 to 144" in result.stderr


def test_baselines(build: Build, tmp_path: Path) -> None:
    program, path = two_calls(tmp_path / "program"), tmp_path / "old.json"
    good = json.loads(aes_ise("profile", "--json", "-", program).stdout)

    def against(text: str, *options: object) -> subprocess.CompletedProcess:
        path.write_text(text)
        return aes_ise("profile", "--baseline", path, "-o", os.devnull, *options, program)

    # The first release's model had fewer settings.
    released = good | {"model": {k: v for k, v in good["model"].items() if k != "memory"}}
    assert against("\ufeff" + json.dumps(released), "--threshold", 0).returncode == 0
    assert_refused(against(json.dumps(released), "--memory", "ideal"), "its memory is")
    assert_refused(against(json.dumps(good), "--cpu", "leon3"), "its CPU is leon2")
    assert_refused(against(json.dumps(good), "--icache", "4K"), "its icache is null")
    crashed = aes_ise(
        "profile", "--json", "-", build("ends", "sparc", "-maes-ise=sbox4"), stdin=b"c"
    )
    assert_refused(against(crashed.stdout.decode()), "did not finish: the program crashed")
    assert_refused(against(json.dumps(good | {"status": 3})), "failed, with status 3")
    assert_refused(against(json.dumps(good | {"cycles": True})), "'cycles' is not a whole number")
    assert_refused(against('{\n"cycles": 1,\n}'), "line 3")
    assert_refused(against("[" * 100_000), "nested too deeply")


def waiting(build: Build, target: str) -> Path:
    return build("crashes", target, "-Wno-infinite-recursion", *["-DBOARD"] * ("board" in target))


@pytest.mark.parametrize("target", ["sparc", "malta-board"])
@pytest.mark.parametrize(
    ("option", "status"), [("--timeout 0.7", 124), ("--max-instructions 1000000", 125)]
)
def test_limits(build: Build, target: str, option: str, status: int) -> None:
    report = profile(waiting(build, target), options=option, stdin=b"w")
    assert report["status"] == status and option.split()[0] in report["notes"][0]
    assert report["backtrace"][0].startswith("in await")
    assert status == 124 or 1_000_000 <= report["instructions"] < 1_000_100
    assert aes_ise("run", *option.split(), waiting(build, target), stdin=b"w").returncode == status


def test_dropped_output_takes_no_memory(build: Build, tmp_path: Path) -> None:
    (tmp_path / "secret").write_text("o")
    command = ["aes-ise", "leak", "--secret", tmp_path / "secret", "--max-instructions", "3000000"]
    process = subprocess.Popen([*command, waiting(build, "sparc")], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    # The program has written about 300 MB by then.
    assert os.waitstatus_to_exitcode(status) == 125 and usage.ru_maxrss < 150_000


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command", ["leak", "power", "bench", "profile"])
def test_a_signal_ends_all_and_leaves_nothing(tmp_path: Path, command: str, number: int) -> None:
    source, temporary = tmp_path / "spin.c", tmp_path / "temporary"
    temporary.mkdir()
    source.write_text(f"""#include <stdio.h>
        int main(void) {{ getchar(); fclose(fopen("{tmp_path}/started", "w")); for (;;); }}""")
    subprocess.run(["sparc-elf-gcc", source, "-o", tmp_path / "spin"], check=True)
    words = {
        "bench": [source, "--cpu", "leon2", "--units", "tile"],
        "power": ["--function", "main", tmp_path / "spin"],
    }.get(command, [tmp_path / "spin"])
    process = subprocess.Popen(
        ["aes-ise", command, *words],
        env=os.environ | {"TMPDIR": str(temporary)},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (tmp_path / "started").exists() and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(number)
    assert b"Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 128 + number and not any(temporary.iterdir())
    assert subprocess.run(["pgrep", "-f", str(temporary)]).returncode == 1
