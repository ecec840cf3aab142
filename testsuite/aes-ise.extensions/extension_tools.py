"""A toolchain with extensions, and the commands that the tests give it."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

TOP = Path(os.environ["AES_ISE_TOP"])
HERE = Path(__file__).resolve().parent
EXAMPLES = [TOP / "examples/extensions/sha256", TOP / "examples/extensions/ghash"]
CPUS = [cpu for cpu in ("sparc", "mips") if shutil.which(f"{cpu}-elf-gcc")]
COMPILERS = [f"{cpu}-elf-gcc" for cpu in CPUS] + ["mips-elf-gcc -EL"] * ("mips" in CPUS)

# With these, all twenty R ops are taken.
OTHER_OPS = [30, 31, *range(36, 46)]

Done = subprocess.CompletedProcess[str]


def write_extension(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def function(name: str, body: str) -> str:
    return f"static inline uint32_t aes_ise_do_{name}(aes_ise_operands x)\n{{\n    {body}\n}}\n"


def write_other_ops(folder: Path, addend: int = 0) -> Path:
    """An extension without Verilog, in which opN gives rs1 + N * rs2 + imm + ADDEND."""
    rows = [f"AES_ISE_INSN (op{n}, rest, {n}, R_IMM, 7, PIPELINED (3), PURE)\n" for n in OTHER_OPS]
    bodies = [
        function(f"op{n}", f"return x.rs1 + {n} * x.rs2 + x.imm + {addend};") for n in OTHER_OPS
    ]
    return write_extension(
        folder, {"instructions.def": "".join(rows), "semantics.h": "".join(bodies)}
    )


class Toolchain:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.environment = os.environ | {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}

    def attempt(self, *command: object, stdin: str = "") -> Done:
        words = [str(word) for word in command]
        return subprocess.run(
            words, input=stdin, capture_output=True, text=True, env=self.environment
        )

    def run(self, *command: object, stdin: str = "") -> str:
        done = self.attempt(*command, stdin=stdin)
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr
        return done.stdout

    def json(self, command: str, *arguments: object) -> dict[str, Any]:
        return json.loads(self.run("aes-ise", command, "--json", "-", *arguments))

    def build(self, *options: object) -> Done:
        target = ["--target", *CPUS] if len(CPUS) == 1 else []
        return self.attempt(TOP / "build.sh", "--prefix", self.prefix, *target, *options)

    def compile(self, compiler: str, source: str, program: Path, *flags: str) -> Path:
        options = "-O2", "-Wall", "-Wextra", "-Werror", "-maes-ise=all", *flags
        self.run(*compiler.split(), *options, "-x", "c", "-", "-o", program, stdin=source)
        return program
