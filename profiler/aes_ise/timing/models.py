"""The pipeline models, and the measured systems.  `aes_ise.timing.costs` gives their cycles."""

from dataclasses import asdict, dataclass, replace

from aes_ise.timing.caches import WORD, Cache

MULTIPLIERS = {
    "sparc": ("32x32", "32x16", "32x8", "16x16", "iterative"),
    "mips": ("32x16", "iterative"),
}
BRANCH_RULES = ("held", "free", "predicted")
MEMORIES = ("sram", "ideal")


@dataclass(frozen=True)
class Model:
    """A field is None if this CPU has no such option, or if the model works out its value."""

    name: str
    arch: str
    multiplier: str
    branch: str | None = None
    windows: int | None = None
    window_trap: int | None = None
    load_delay: int = 1
    memory: str | None = None
    wait_states: int = 0
    unit_count: int | None = None
    unit_latency: tuple[tuple[str, int], ...] = ()
    unit_pipeline: tuple[tuple[str, int], ...] = ()
    icache: Cache | None = None
    dcache: Cache | None = None
    system: str | None = None

    def settings(self) -> dict[str, object]:
        """The options in force, for a report."""
        values = asdict(self)
        del values["name"], values["arch"]
        values |= {name: dict(values[name]) or None for name in ("unit_latency", "unit_pipeline")}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def has_caches(self) -> bool:
        return bool(self.icache or self.dcache)


MODELS = {
    model.name: model
    for model in (
        Model("leon2", "sparc", "16x16", branch="held", windows=8, memory="sram"),
        Model("leon3", "sparc", "16x16", branch="predicted", windows=8, memory="ideal"),
        Model("mips4k", "mips", "32x16"),
        Model("mips2way", "mips", "32x16", unit_count=1),
    )
}
DEFAULT_MODELS = {"sparc": "leon2", "mips": "mips4k"}


def _system(cpu: str, memory: str) -> Model:
    cache = Cache(8 << 10)
    dcache = replace(cache, fill=WORD) if cpu == "leon2" else cache
    return replace(
        MODELS[cpu], system=f"{cpu}-{memory}", memory=memory, icache=cache, dcache=dcache
    )


SYSTEMS = {
    str(model.system): model
    for model in (_system("leon2", "sram"), _system("leon3", "sram"), _system("leon3", "ideal"))
}
