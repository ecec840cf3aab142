"""Runs the test benches of check/ in Icarus Verilog.  SPDX-License-Identifier: MIT"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import qemu_trace
from configurations import RTL, run

from aes_ise_synth.design import Design, parameter_list

# The parameters of aes_ise_pipeline that each module has not.
LACKS = {
    "aes_ise": ("STAGES", "EARLY_DECODE", "RETIRE_DELAY"),
    "aes_ise_pipeline": (),
    "aes_ise_leon": ("MIPS", "RETIRE_DELAY"),
    "aes_ise_udi": ("MIPS", "STAGES", "EARLY_DECODE", "RETIRE_DELAY"),
}
EVERY_UPSET = ("holds", "misses", "rubbish", "interrupts", "traps")


@cache
def instructions() -> dict[str, str]:
    """The unit of each mnemonic that has hardware."""
    table = (RTL.parent / "isa/aes_ise/instructions.def").read_text()
    slots = re.findall(r"\bI_(\w+)", (RTL / "src/aes_ise_built.vh").read_text())
    rows = re.findall(r"^AES_ISE_INSN *\( *(\w+) *, *(\w+)", table, re.M)
    return {name: unit for name, unit in rows if name.upper() in slots}


def mnemonics(design: Design) -> list[str]:
    return [name for name, unit in instructions().items() if design.has(unit)]


@cache
def workload(cpu: str, build: Path) -> list[qemu_trace.Step]:
    program = build / f"workload-{cpu}"
    run(f"{cpu}-elf-gcc", "-O2", "check/workload.c", "-laes", "-llegacy-ciphers", "-o", program)
    return qemu_trace.trace(cpu, program)


@dataclass(frozen=True)
class Trial:
    bench: str
    module: str
    design: Design
    upsets: Sequence[str] = ()
    sources: Path = RTL / "src"

    def __str__(self) -> str:
        upsets = f", with {' and '.join(self.upsets)}" * (self.upsets not in ((), EVERY_UPSET))
        return f"{self.module} in {self.bench}.v: {self.design}{upsets}"

    def parameters(self) -> dict[str, int]:
        """One that is 0 is left out, since an earlier release may not have it."""
        given = self.design.parameters().items()
        return {name: n for name, n in given if n and name not in LACKS[self.module]}

    def files(self) -> list[Path]:
        return [*sorted(self.sources.glob("*.v")), *RTL.glob(f"adapters/{self.module}.v")]

    def _vectors(self, source: str, build: Path) -> str:
        design, feed = self.design, ""
        if source == "replay":
            steps = workload(design.cpu, build)
            feed = qemu_trace.excerpt(steps, mnemonics(design), instructions())
        shape = design.cpu, str(design.clmul_cycles), str(design.stages)
        return run(build / "vectors", source, *shape, *mnemonics(design), feed=feed)

    def simulate(self, source: str, build: Path) -> tuple[int, str]:
        """The number of vectors, and what was wrong.  They come from the model or a replay."""
        vectors = self._vectors(source, build)
        (build / "vectors.txt").write_text(vectors)
        options = ["-g2005", f"-I{self.sources}", "-Icheck", f"-D{self.module}=1"]
        options += [f"-DPARAMETERS={parameter_list(self.parameters())}", "-s", self.bench]
        run("iverilog", *options, "-o", build / "testbench", f"check/{self.bench}.v", *self.files())
        upsets = (f"+{upset}" for upset in self.upsets)
        report = run("vvp", "-n", "testbench", "+vectors=vectors.txt", *upsets, folder=build)
        count = vectors.count("\n")
        return count, "" if f"{count} vectors, 0 errors" in report.splitlines() else report
