"""aes-ise run --gdb, with gdb-multiarch on the other end."""

import socket
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PATIENCE, aes_ise, assert_refused

Build = Callable[..., Path]
LISTENING = "0A"


def addresses_listening_on(port: int) -> list[str]:
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    rows = [line.split() for t in tables if t.exists() for line in t.read_text().splitlines()]
    return [row[1][:-5] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == LISTENING]


@pytest.mark.parametrize("target", ["sparc", "mips", "mipsel", "leon3-board", "malta-board"])
def test_debugging_session(build: Build, target: str) -> None:
    program = build("calls", target)
    command = ["aes-ise", "run", "--gdb", "0", program]
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    try:
        address = process.stderr.readline().split()[-1]
        assert addresses_listening_on(int(address.rpartition(":")[2])) == ["0100007F"]
        steps = [
            f"target remote {address}",
            "break work",
            "continue",
            "print rounds",
            "delete",
            "continue",
        ]
        gdb = subprocess.run(
            ["gdb-multiarch", "-nx", "-batch", *(f"-ex={step}" for step in steps), program],
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert "$1 = 100" in gdb.stdout, gdb.stderr
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()
        process.communicate()


def test_port_in_use(build: Build) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = aes_ise("run", "--gdb", taken.getsockname()[1], build("calls", "sparc"))
    assert_refused(result, "Address already in use")
