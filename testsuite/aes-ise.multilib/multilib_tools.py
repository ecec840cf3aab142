"""A toolchain in a folder of the test's own, with only the multilibs that the test adds."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

TOP = Path(os.environ["AES_ISE_TOP"])
BOARDS = {"sparc": "-specs=leon3.specs", "mips": "-specs=malta.specs"}


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def output_of(*command: str | Path) -> str:
    result = run(*command)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Toolchain:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prefix = folder / "prefix"
        self.program = folder / "program"
        installed = Path(shutil.which("aes-ise") or "").resolve().parent.parent
        self.cpus = [cpu for cpu in BOARDS if (installed / f"{cpu}-elf").exists()]
        if "AES_ISE_CACHE" not in os.environ:
            pytest.skip("only ./build.sh test may build")
        self.target = [f"--target={self.cpus[0]}"] if len(self.cpus) == 1 else []
        assert self.build_sh().returncode == 0

    def build_sh(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return run(TOP / "build.sh", "--prefix", self.prefix, *self.target, *arguments)

    def tool(self, cpu: str, name: str) -> Path:
        if cpu not in self.cpus:
            pytest.skip(f"the toolchain has no {cpu}")
        return self.prefix / f"bin/{cpu}-elf-{name}"

    def source(self, text: str, name: str = "source.c") -> Path:
        path = self.folder / name
        path.write_text(text)
        return path

    def link(self, cpu: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        self.program.unlink(missing_ok=True)
        return run(self.tool(cpu, "gcc"), "-O2", *arguments, "-o", self.program)

    def compile(self, cpu: str, text: str, *flags: str) -> Path:
        path = self.folder / "source.o"
        output_of(self.tool(cpu, "gcc"), "-O2", *flags, "-c", self.source(text), "-o", path)
        return path

    def run_program(self) -> str:
        return output_of(self.prefix / "bin/aes-ise", "run", self.program)
