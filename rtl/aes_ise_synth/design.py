"""A set of units, and the form in which they are built."""

from dataclasses import dataclass, replace

# As in src/aes_ise_parameters.vh.
UNITS = (
    *("sbox", "mixcol", "sbox4", "mixcol4", "sbox4s", "mixcol4s", "aesenc", "smix", "smixw"),
    *("gfmmul", "desperm", "desf", "mmul16", "tile", "clmul"),
)
TWO_STAGE_UNITS = tuple(unit for unit in UNITS if unit not in ("desperm", "desf", "clmul"))
SBOX_UNITS = ("sbox", "sbox4", "sbox4s", "aesenc", "smix", "smixw", "tile")

SBOXES = ("small", "fast")
DECODES = ("execute", "early")
CLMUL_CYCLES = (1, 2, 4, 8)
LEON_RETIRE_DELAY = 2


@dataclass(frozen=True)
class Design:
    """No units stands for the yardstick, a plain ALU."""

    units: tuple[str, ...]
    stages: int = 1
    sbox: str = "small"
    decode: str = "execute"
    clmul_cycles: int = 1
    retire_delay: int = LEON_RETIRE_DELAY
    cpu: str = "sparc"

    @property
    def added_units(self) -> tuple[str, ...]:
        """Those of extensions."""
        return tuple(unit for unit in self.units if unit not in UNITS)

    def has(self, *units: str) -> bool:
        return any(unit in self.units for unit in units)

    def simplified(self) -> "Design":
        """With the default for each choice that these units do not have."""
        may_have_state = self.has("desf", "gfmmul", *self.added_units)
        return replace(
            self,
            stages=self.stages if self.has(*TWO_STAGE_UNITS) else 1,
            sbox=self.sbox if self.has(*SBOX_UNITS) else "small",
            clmul_cycles=self.clmul_cycles if self.has("clmul") else 1,
            retire_delay=self.retire_delay if may_have_state else LEON_RETIRE_DELAY,
        )

    def with_usual_decode(self) -> "Design":
        """Only the fast S-box in one stage has no time for the decoder."""
        is_short = self.stages == 1 and self.sbox == "fast"
        return replace(self, decode="early" if is_short else "execute")

    def parameters(self) -> dict[str, int]:
        """Those of aes_ise_pipeline."""
        return {
            "MIPS": int(self.cpu == "mips"),
            **{(unit if unit in UNITS else f"with_{unit}").upper(): 1 for unit in self.units},
            "CLMUL_CYCLES": self.clmul_cycles,
            "FAST_SBOX": int(self.sbox == "fast"),
            "STAGES": self.stages,
            "EARLY_DECODE": int(self.decode == "early"),
            "RETIRE_DELAY": self.retire_delay,
        }

    def __str__(self) -> str:
        absent = [unit for unit in UNITS if unit not in self.units]
        units = ",".join(self.units) or "a 32-bit ALU"
        if len(absent) < 2:
            units = " but ".join(["all units", *absent])
        choices = {
            "2 stages": self.stages == 2,
            "fast S-box": self.sbox == "fast",
            "early decode": self.decode == "early",
            f"clmul in {self.clmul_cycles} cycles": self.clmul_cycles > 1,
            f"retire delay {self.retire_delay}": self.retire_delay != LEON_RETIRE_DELAY,
            "MIPS": self.cpu == "mips",
        }
        return ", ".join([units, *(text for text, is_chosen in choices.items() if is_chosen)])


ALU = Design(())


def parameter_list(parameters: dict[str, int]) -> str:
    """As an instance takes them in Verilog."""
    return ",".join(f".{name}({value})" for name, value in parameters.items())
