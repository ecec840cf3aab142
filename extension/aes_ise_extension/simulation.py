"""Holds each module to its C functions, in the test bench that plays a LEON's pipeline."""

import re
from dataclasses import dataclass
from pathlib import Path

from aes_ise_extension.host import TOP, Mistake, attempt, first_error, run
from aes_ise_extension.modules import Module
from aes_ise_extension.wiring import parameter_of

CHECK = TOP / "rtl/check"
UPSETS = ("+holds", "+misses", "+rubbish", "+interrupts", "+traps")
SECONDS = "120"


@dataclass(frozen=True)
class Bench:
    source: Path
    """rtl/src, with the extensions in it."""
    vectors: Path
    """The program of check/vectors.c."""
    work: Path

    def _compile(self, module: Module) -> None:
        options = ["-g2005", f"-I{self.source}", f"-I{CHECK}", "-Daes_ise_pipeline=1", "-s", "leon"]
        options += [f"-DPARAMETERS=.{parameter_of(module.unit)}(1)", f"-o{self.work}/bench"]
        done = attempt("iverilog", *options, CHECK / "leon.v", *sorted(self.source.glob("*.v")))
        if done.returncode:
            cause = first_error(done).replace(f"{self.source}/", "")
            raise module.rows[0].mistake(f"{module.name} cannot be wired in: {cause}")

    def _mistake(self, module: Module, vectors: list[str], report: str) -> Mistake:
        found = re.search(r"^line (\d+): wrong (.*?):.*\n(?: +it is (.*))?", report, re.M)
        if not found:
            return module.rows[0].mistake(f"the simulation of {module.name} does not end")
        fields = vectors[int(found[1]) - 1].split()
        name, imm = run(self.vectors, "name", fields[1]).split()
        row = next((row for row in module.rows if row.name == name), module.rows[0])
        values = dict(zip(("rd", "rs1", "rs2", "rs1_next", "rs2_next"), fields[2:], strict=False))
        shown = [f"{each}=0x{values[each]}" for each in values if each in row.operands]
        shown += [f"imm={imm}"] * row.has("HAS_IMM")
        return row.mistake(
            f"{module.name} differs from aes_ise_do_{row.name} with {', '.join(shown)}: "
            + (f"its result is {found[3]}" if found[3] else f"wrong {found[2]}")
        )

    def check(self, module: Module) -> None:
        self._compile(module)
        vectors = run(self.vectors, "model", "sparc", "1", "1", *(row.name for row in module.rows))
        (self.work / "vectors.txt").write_text(vectors)
        bench = self.work / "bench", f"+vectors={self.work}/vectors.txt", *UPSETS
        report = attempt("timeout", SECONDS, "vvp", "-n", *bench).stdout
        lines = vectors.splitlines()
        if f"{len(lines)} vectors, 0 errors" not in report.splitlines():
            raise self._mistake(module, lines, report)
