"""Builds programs and runs the installed aes-ise command on them."""

import json
import subprocess
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).parent / "programs"
COMPILERS = {
    "sparc": ["sparc-elf-gcc"],
    "mips": ["mips-elf-gcc"],
    "mipsel": ["mips-elf-gcc", "-EL"],
    "mips-linux": ["mips-linux-gnu-gcc", "-static"],
    "leon3-board": ["sparc-elf-gcc", "-specs=leon3.specs"],
    "malta-board": ["mips-elf-gcc", "-specs=malta.specs"],
    "malta-board-el": ["mips-elf-gcc", "-EL", "-specs=malta.specs"],
}
PROLOGUES = {"sparc": "", "mips": ".set noreorder; .set noat; .set mips32r2; .set hardfloat"}
EXITS = {"sparc": "mov 0, %o0; mov 1, %g1; ta 0x10", "mips": "li $4, 0; li $2, 4001; syscall"}
# A run that takes this long hangs.
PATIENCE = 300

Report = dict[str, Any]


def aes_ise(
    *arguments: object, stdin: bytes = b"", **options: object
) -> subprocess.CompletedProcess:
    """Standard output stays bytes, since it may be the program's."""
    command = ["aes-ise", *map(str, arguments)]
    result = subprocess.run(command, input=stdin, capture_output=True, timeout=PATIENCE, **options)
    result.stderr = result.stderr.decode()
    return result


def profile(program: Path, *arguments: object, options: str = "", stdin: bytes = b"") -> Report:
    """The JSON report, with its functions by name under "of"."""
    path = program.with_name(program.name + ".json")
    path.unlink(missing_ok=True)
    result = aes_ise("profile", "--json", path, *options.split(), program, *arguments, stdin=stdin)
    assert path.exists(), result.stderr
    report = json.loads(path.read_text())
    assert result.returncode == report["status"]
    return report | {"of": {function["name"]: function for function in report["functions"]}}


def function(name: str, body: str) -> str:
    return f".type {name}, @function\n{name}:\n{body}\n.size {name}, . - {name}\n"


def assemble(path: Path, cpu: str, start: str, rest: str = "") -> Path:
    """A program with no library that runs `start` and exits."""
    entry = function("_start", f"{start}\n{EXITS[cpu]}")
    source = f"{PROLOGUES[cpu]}\n.text\n.globl _start\n{entry}{rest}\n"
    objects = path.with_suffix(".o")
    subprocess.run(
        [f"{cpu}-elf-as", "-maes-ise=all", "-o", objects], input=source.encode(), check=True
    )
    subprocess.run([f"{cpu}-elf-ld", "-e", "_start", objects, "-o", path], check=True)
    return path


def assert_refused(result: subprocess.CompletedProcess, cause: str) -> None:
    assert result.returncode == 2, result.stderr
    assert result.stderr.startswith("aes-ise: ") and result.stderr.count("\n") == 1, result.stderr
    assert cause in result.stderr
