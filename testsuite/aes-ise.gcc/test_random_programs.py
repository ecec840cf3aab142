"""Each random program prints the same on the emulator as on the host, which emulates units."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from full_run import IS_FULL
from random_programs import Writer

ISA = Path(os.environ["AES_ISE_TOP"]) / "isa"
SEEDS = range(150 if IS_FULL else 6)
COMPILERS = [["sparc-elf-gcc"], ["mips-elf-gcc"], ["mips-elf-gcc", "-EL"]]
LEVELS = [
    "-O0",
    "-Og",
    "-O1",
    "-O2",
    "-Os",
    "-O3 -funroll-loops",
    "-O2 -flto",
    "-O2 -mtune-pipeline -maes-ise-pipeline=all",
]


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, f"{command}\n{result.stderr}"
    return result.stdout


@pytest.mark.parametrize("seed", SEEDS)
def test_random_program(seed: int, tmp_path: Path) -> None:
    source, program = tmp_path / "random.c", tmp_path / "random"
    source.write_text(Writer(seed).program())
    output_of("cc", "-w", "-DAES_ISE_EMULATE", f"-I{ISA}", source, "-o", program)
    with_units, without_units = output_of(program), output_of(program, "no unit")
    assert with_units != without_units

    # The seeds take the compilers in turn.
    compiler = COMPILERS[seed % len(COMPILERS)]
    if not shutil.which(compiler[0]):
        pytest.skip(f"{compiler[0]} is not installed")
    for level in LEVELS:
        output_of(*compiler, "-w", "-maes-ise=all", *level.split(), source, "-o", program)
        assert output_of("aes-ise", "run", program) == with_units, level
        assert (
            output_of("aes-ise", "run", "--units=none", program, "no unit") == without_units
        ), level
