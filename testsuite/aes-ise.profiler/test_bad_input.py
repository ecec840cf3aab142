"""Bad input gets one line that names the cause, and the program does not run."""

import shlex
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PROGRAMS, aes_ise, assemble, assert_refused


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory, build: Callable[..., Path]) -> Path:
    folder = tmp_path_factory.mktemp("bad")
    image = assemble(folder / "sparc", "sparc", "").read_bytes()
    assemble(folder / "mips", "mips", "")
    shutil.copy(build("echo", "leon3-board"), folder / "board")
    shutil.copy(shutil.which("true"), folder / "host")
    (folder / "text").write_text("int main;\n")
    (folder / "list.json").write_text("[1]\n")
    (folder / "short").write_bytes(image[:70])
    (folder / "unmarked").write_bytes(image)
    subprocess.run(["sparc-elf-strip", "sparc", "-o", "stripped"], cwd=folder, check=True)
    command = ["mips-linux-gnu-gcc", PROGRAMS / "echo.c", "-o", "dynamic"]
    subprocess.run(command, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run", "name the program"),
        ("run absent", "absent: No such file"),
        ("run .", "is not a file"),
        ("run text", "text is not an ELF file"),
        ("profile host", "not for 32-bit SPARC or MIPS"),
        ("run short", "truncated"),
        ("run sparc.o", "object file"),
        ("run dynamic", "-static"),
        ("run unmarked", "chmod +x"),
        ("run board argument", "takes no arguments"),
        ("run --units sbx sparc", "unknown aes-ise unit 'sbx'; the units are sbox, mixcol,"),
        ("run --gdb 0.0.0.0:1234 sparc", "from 0 to 65535"),
        ("profile --cpu leon9 sparc", "mips2way"),
        ("profile --cpu mips4k sparc", "SPARC program"),
        ("profile --branch held mips", "--branch is for leon2 and leon3"),
        ("profile --multiplier 16x16 mips", "32x16 or iterative"),
        ("profile --windows 4 board", "its own handlers"),
        ("profile --wait-states=-1 sparc", "from 0 to"),
        ("profile --unit-latency clmul sparc", "UNIT=CYCLES"),
        ("profile --unit-latency clmul=0 sparc", "from 1 to"),
        ("profile --dcache 3000 sparc", "power of two"),
        ("profile --dcache 4K,line=24 sparc", "line must"),
        ("profile --icache 4K,ways=0 sparc", "ways must"),
        ("profile --icache 4K,sets=2 sparc", "'sets'"),
        ("profile --annotate start sparc", "similar names: _start"),
        ("profile --annotate _start stripped", "stripped"),
        ("profile --json absent/out.json sparc", "cannot write"),
        ("profile --json sparc sparc", "would overwrite"),
        ("profile --threshold 1 sparc", "needs --baseline"),
        ("profile --baseline absent sparc", "No such file"),
        ("profile --baseline list.json sparc", "is not a report"),
        ("leak --secret text --runs 2 sparc", "takes the place of"),
        ("leak --residue absent sparc", "absent"),
        ("leak board", "--function or --secret-variable"),
    ],
)
def test_refusal(folder: Path, command: str, cause: str) -> None:
    assert_refused(aes_ise(*shlex.split(command), cwd=folder), cause)
