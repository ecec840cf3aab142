"""The cycle costs of each model, as the plugin takes them.  docs/timing.md gives their sources."""

from dataclasses import dataclass
from typing import NamedTuple

from aes_ise.timing.caches import WORD, Cache
from aes_ise.timing.models import Model


class Cost(NamedTuple):
    """Cycles from issue until the next issue, the result, and the write buffer or multiplier."""

    issue: int
    latency: int
    busy: int = 0


@dataclass(frozen=True)
class Timing:
    """The fields after `costs` are those of plugin/settings.h."""

    costs: dict[str, Cost]
    word_cycles: int
    bus_lead: int
    issues_pairs: bool = False
    unit_count: int = 1
    flags_delay: int = 0
    y_delay: int = 0
    jump_bubbles: int = 0
    holds_branches: bool = False
    predicts_branches: bool = False
    holds_carry: bool = False
    holds_psr: bool = False
    windows: int = 0
    overflow_cycles: int = 0
    underflow_cycles: int = 0
    trap_cycles: int = 0
    data_first: bool = False
    steps_to_memory: int = 0
    miss_turnaround: int = 0
    stores_validate: bool = False


class Bus(NamedTuple):
    """A read of n words has the bus for `lead` + n `word` cycles, and a write for n `write`."""

    lead: int
    word: int
    write: int


def _blocking(cycles: int) -> Cost:
    return Cost(cycles, cycles)


COMMON_COSTS = {
    "plain": _blocking(1),
    "float": _blocking(4),
    "float_divide": _blocking(17),
    "float_root": _blocking(25),
}
LEON_MULTIPLY_CYCLES = {"32x32": 1, "32x16": 2, "32x8": 4, "16x16": 5, "iterative": 35}
LEON3_LINE_BYTES = 32

# runtime/boards/leon3/windows.S with its trap vector, less the stores and the jump back.
OVERFLOW_HANDLER_CYCLES = 13
UNDERFLOW_HANDLER_CYCLES = 37
STORES_PER_WINDOW = 8


def _bus(model: Model) -> Bus:
    lead, word, write = {"sram": (1, 2, 3), "ideal": (0, 1, 1), None: (3, 1, 0)}[model.memory]
    return Bus(lead, word + model.wait_states, write + model.wait_states)


def fetch_cycles(model: Model, size: int) -> int:
    """The stall while `size` bytes come from memory."""
    bus = _bus(model)
    return 1 + bus.lead + size // WORD * bus.word


def miss_cycles(model: Model, cache: Cache) -> int:
    return fetch_cycles(model, cache.fill) if cache.miss is None else cache.miss


def streams(model: Model) -> bool:
    """Whether instructions run as they arrive from memory. A miss of a given cost does not."""
    return model.arch == "sparc" and model.icache is not None and model.icache.miss is None


def _leon_costs(model: Model) -> dict[str, Cost]:
    write, delay = _bus(model).write, model.load_delay
    multiply = LEON_MULTIPLY_CYCLES[model.multiplier]
    shared = {
        "load": Cost(1, 1 + delay),
        "load_double": Cost(2, 1 + delay),
        "store": Cost(2, 2, 1 + write),
        "store_double": Cost(3, 3, 1 + 2 * write),
    }
    if model.name == "leon2":
        return shared | {
            "atomic": Cost(3, 3, 2 + write),
            "multiply": _blocking(multiply),
            "divide": _blocking(36),
        }
    # An atomic instruction always reads its line from memory.
    atomic = 5 + fetch_cycles(model, LEON3_LINE_BYTES)
    return shared | {
        "atomic": Cost(atomic, atomic, atomic + write - 1),
        "multiply": Cost(multiply, multiply + 1),
        "divide": Cost(35, 36, 36),
    }


def _leon(model: Model) -> Timing:
    is_leon2 = model.name == "leon2"
    costs = COMMON_COSTS | _leon_costs(model)
    # LEON3 has a stage more than LEON2 before it executes.
    early_stages = 1 if is_leon2 else 2
    trap = 4 + early_stages
    entry_and_return = trap + 1 + early_stages
    store = costs["store_double"]
    stores = (STORES_PER_WINDOW - 1) * store.busy + store.issue
    overflow = entry_and_return + OVERFLOW_HANDLER_CYCLES + stores
    underflow = entry_and_return + UNDERFLOW_HANDLER_CYCLES
    return Timing(
        costs,
        word_cycles=_bus(model).word,
        bus_lead=_bus(model).lead,
        flags_delay=early_stages,
        y_delay=0 if is_leon2 else 2,
        jump_bubbles=early_stages,
        holds_branches=model.branch == "held",
        predicts_branches=model.branch == "predicted",
        holds_carry=is_leon2 and model.multiplier == "32x32" and model.branch == "held",
        holds_psr=not is_leon2,
        windows=model.windows or 0,
        overflow_cycles=overflow if model.window_trap is None else model.window_trap,
        underflow_cycles=underflow if model.window_trap is None else model.window_trap,
        trap_cycles=trap,
        data_first=is_leon2,
        steps_to_memory=1 + early_stages,
        miss_turnaround=1,
        stores_validate=is_leon2,
    )


def _mips(model: Model) -> Timing:
    costs = COMMON_COSTS | {
        "plain": Cost(1, 1, 1),
        "load": Cost(1, 1 + model.load_delay),
        "store": _blocking(1),
        "atomic": Cost(1, 1 + model.load_delay),
        "read_hilo": Cost(1, 2),
    }
    if model.multiplier == "iterative":
        costs["multiply"] = Cost(32, 32, 32)
        hilo_cycles = {"multiply_hilo": 32, "accumulate": 34, "divide": 35}
    else:
        costs["multiply"] = Cost(3, 4, 3)
        hilo_cycles = {"multiply_hilo": 2, "accumulate": 2, "divide": 34}
    costs |= {kind: Cost(1, cycles, cycles) for kind, cycles in hilo_cycles.items()}
    return Timing(
        costs,
        word_cycles=_bus(model).word,
        bus_lead=_bus(model).lead,
        issues_pairs=model.name == "mips2way",
        unit_count=model.unit_count or 1,
    )


def timing_of(model: Model) -> Timing:
    return _leon(model) if model.arch == "sparc" else _mips(model)
