"""gmac.c against OpenSSL's GMAC.  The tests of libaes take the two hashes through every mode."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "programs/gmac.c"
COMPILERS = ["sparc-elf-gcc", "mips-elf-gcc", "mips-elf-gcc -EL"]
KEY, IV = b"An example's key".hex(), b"Used once!!!".hex()
OPENSSL = f"openssl mac -cipher AES-128-GCM -macopt hexkey:{KEY} -macopt hexiv:{IV} GMAC".split()


@pytest.mark.parametrize("level", ["-O2", "-Os"])
@pytest.mark.parametrize("compiler", [name for name in COMPILERS if shutil.which(name.split()[0])])
def test_the_tags(tmp_path: Path, compiler: str, level: str) -> None:
    program = tmp_path / "gmac"
    flags = [level, "-Wall", "-Wextra", "-Werror", "-maes-ise=clmac"]
    subprocess.run([*compiler.split(), *flags, SOURCE, "-laes", "-o", program], check=True)
    assert b"libaes_ghash_clmac" in program.read_bytes()
    for length in 1, 11 * 16, 10_000:
        message = random.Random(length).randbytes(length)
        run = ["aes-ise", "run", "--units", "clmac", str(program), "-"]
        tag = subprocess.check_output(run, input=message)
        assert tag == subprocess.check_output(OPENSSL, input=message).lower()
