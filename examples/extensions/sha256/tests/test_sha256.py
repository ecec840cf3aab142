"""sha256sum.c against Python's hashlib, which shares nothing with it."""

import hashlib
import random
import shutil
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "programs/sha256sum.c"
COMPILERS = ["sparc-elf-gcc", "mips-elf-gcc", "mips-elf-gcc -EL"]


@pytest.mark.parametrize("units", ["sha256", "none"])
@pytest.mark.parametrize("compiler", [name for name in COMPILERS if shutil.which(name.split()[0])])
def test_the_digests(tmp_path: Path, compiler: str, units: str) -> None:
    program = tmp_path / "sha256sum"
    flags = ["-O2", "-Wall", "-Wextra", "-Werror", f"-maes-ise={units}"]
    subprocess.run([*compiler.split(), *flags, SOURCE, "-o", program], check=True)
    for length in 0, 55, 56, 10_000:
        message = random.Random(length).randbytes(length)
        run = ["aes-ise", "run", "--units", units, str(program), "-"]
        digest = subprocess.check_output(run, input=message).decode().strip()
        assert digest == hashlib.sha256(message).hexdigest()
