import functools
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import COMPILERS, PROGRAMS


@pytest.fixture(scope="session")
def build(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Path]:
    """build(NAME, TARGET, FLAG...) compiles programs/NAME.c, once."""

    @functools.cache
    def compiled(name: str, target: str, *flags: str) -> Path:
        path = tmp_path_factory.mktemp(target) / name
        source = PROGRAMS / f"{name}.c"
        warnings = ["-Wall", "-Wextra", "-Werror"]
        subprocess.run(
            [*COMPILERS[target], "-O2", "-g", *warnings, source, *flags, "-o", path], check=True
        )
        return path

    return compiled
