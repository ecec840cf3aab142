"""Running the compiler, and many jobs at once."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise.models import Model

Item = TypeVar("Item")
Result = TypeVar("Result")

HOST_SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH")


class CompileError(AesIseError):
    pass


@dataclass(frozen=True)
class Settings:
    """What all the jobs of a run share."""

    models: dict[str, Model]
    folder: Path
    jobs: int
    little_endian: bool = False

    def gcc(self, arch: str, *arguments: str | Path) -> None:
        order = ["-EL"] if arch == "mips" and self.little_endian else []
        done = subprocess.run(
            [prefix.tool(f"{arch}-elf-gcc"), *order, *arguments],
            env={key: value for key, value in os.environ.items() if key not in HOST_SEARCH_PATHS},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            lines = done.stderr.splitlines() or [f"exit status {done.returncode}"]
            causes = [line for line in lines if "error:" in line or "undefined" in line]
            raise CompileError(f"{arch}-elf-gcc: {(causes or lines)[0]}")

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
                    print(f"{what}: {len(collected)} of {len(items)}", file=sys.stderr)
            return collected
        finally:
            pool.shutdown(cancel_futures=True)
