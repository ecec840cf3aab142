"""Running the compiler and the linker, and many jobs at once."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from aes_ise import prefix, processes
from aes_ise.errors import AesIseError
from aes_ise.running.limits import WHILE_COUNTING, Limits

Item = TypeVar("Item")
Result = TypeVar("Result")

HOST_SETTINGS = (
    *("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"),
    *("CMAKE_BUILD_TYPE", "CMAKE_TOOLCHAIN_FILE", "DESTDIR"),
)


class CompileError(AesIseError):
    pass


def data_file(name: str) -> Path:
    """A file or folder that is installed from bench/."""
    return prefix.installed(f"share/aes-ise/bench/{name}")


def run_tool(tool: str | Path, *arguments: str | Path, stdin: str = "") -> str:
    environment = {key: value for key, value in os.environ.items() if key not in HOST_SETTINGS}
    done = processes.run([tool, *arguments], stdin, environment)
    if done.returncode:
        lines = (done.stderr or done.stdout).splitlines() or [f"exit status {done.returncode}"]
        causes = [line for line in lines if "error:" in line or "undefined" in line]
        raise CompileError(f"{Path(tool).name}: {(causes or lines)[0]}")
    return done.stdout


@dataclass(frozen=True)
class Settings:
    """What all the jobs of a run share."""

    folder: Path
    jobs: int
    little_endian: bool = False
    stock_compiler: str | None = None
    """A compiler without the builtins. By default ours plays that part."""
    synthesizes: bool = False
    """Whether to synthesise the sets of units that have no installed figures."""
    limits: Limits = WHILE_COUNTING

    def _byte_order(self, arch: str) -> list[str]:
        return ["-EL"] if arch == "mips" and self.little_endian else []

    def compiler(self, arch: str, stock: bool = False) -> list[str]:
        theirs = self.stock_compiler if stock else None
        return [theirs or str(prefix.tool(f"{arch}-elf-gcc")), *self._byte_order(arch)]

    def gcc(self, arch: str, *arguments: str | Path, stock: bool = False) -> None:
        run_tool(*self.compiler(arch, stock), *arguments)

    def ld(self, arch: str, *arguments: str | Path) -> None:
        run_tool(prefix.tool(f"{arch}-elf-ld"), *self._byte_order(arch), *arguments)

    def each(self, job: Callable[[Item], Result], items: Sequence[Item], what: str) -> list[Result]:
        pool = ThreadPoolExecutor(self.jobs)
        try:
            results = pool.map(job, items)
            if sys.stderr.isatty():
                console = Console(stderr=True)
                return list(track(results, what, len(items), console=console, transient=True))
            collected = []
            for result in results:
                collected.append(result)
                if 4 * len(collected) % len(items) < 4 < len(items):
                    with suppress(OSError):
                        print(f"{what}: {len(collected)} of {len(items)}", file=sys.stderr)
            return collected
        finally:
            pool.shutdown(cancel_futures=True)
