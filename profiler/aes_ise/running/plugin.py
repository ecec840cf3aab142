"""The files through which the command and the QEMU plugin talk."""

import json
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from pathlib import Path
from typing import Any

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol
from aes_ise.running.limits import NO_LIMITS, Limits
from aes_ise.timing.costs import miss_cycles, streams, timing_of
from aes_ise.timing.models import Model

# What plugin/ending.c and plugin/report.c write.
RawReport = dict[str, Any]

# How long a board polls its UART depends on the host.
WAITS_FOR_INPUT = "__board_await_input"
READS_UART = "__board_get"


class Role(IntEnum):
    """As in plugin/calls.h."""

    NONE = 0
    WATCHED = 1
    IGNORED = 2
    COLD = 3


class Check(IntFlag):
    """As in plugin/calls.h."""

    LEAVES_NO_RESIDUE = 1
    RETURNS_SECRET_BYTE = 2


@dataclass(frozen=True)
class Following:
    """Which data is secret, and what counts as a leak of it."""

    input_is_secret: bool
    multiply_varies: bool
    secret_memory: Collection[tuple[int, int]]
    """Addresses with their lengths."""
    residue: Collection[Symbol]


@dataclass(frozen=True)
class Request:
    """Without a model, the plugin notes only how the program ends."""

    program: Program
    units: str
    model: Model | None = None
    lists_instructions: bool = False
    roles: Mapping[Symbol, Role] = field(default_factory=dict)
    following: Following | None = None
    samples_power: bool = False
    limits: Limits = NO_LIMITS
    repeats: bool = True
    """With a model, whether the emulator's random bytes are the same in every run."""

    def __post_init__(self) -> None:
        path = self.program.path
        if self.model and self.model.arch != self.program.arch:
            arch = self.program.arch.upper()
            raise AesIseError(f"{path} is a {arch} program, which {self.model.name} cannot run")
        if self.model and self.program.has_compressed_code:
            raise AesIseError(f"{path} has MIPS16 or microMIPS code, which the models do not cover")


def regions_of(program: Program) -> list[tuple[int, str | None]]:
    """All memory, as the start and the symbol of each part."""
    starts: dict[int, str | None] = {0: None}
    for symbol in sorted(program.symbols.functions + program.symbols.objects, key=lambda s: s[1:]):
        starts[symbol.address] = symbol.name
        starts.setdefault(symbol.end, None)
    return sorted(starts.items())


def _model_lines(model: Model) -> Iterator[str]:
    timing = dict(vars(timing_of(model)))
    for kind, cost in timing.pop("costs").items():
        yield f"cost {kind} {cost.issue} {cost.latency} {cost.busy}"
    for name, value in timing.items():
        yield f"{name} {value:d}"
    for unit, cycles in model.unit_latency:
        yield f"unit_cost {unit} {cycles} {cycles}"
    for unit, stages in model.unit_pipeline:
        yield f"unit_cost {unit} 1 {stages}"
    for name, cache in ("icache", model.icache), ("dcache", model.dcache):
        if cache:
            miss = f"{miss_cycles(model, cache)} {name == 'icache' and streams(model):d}"
            yield f"{name} {cache.size} {cache.line} {cache.ways} {cache.fill} {miss}"


def _following_lines(following: Following) -> Iterator[str]:
    yield "follows 1"
    yield f"input_is_secret {following.input_is_secret:d}"
    yield f"multiply_varies {following.multiply_varies:d}"
    for address, length in following.secret_memory:
        yield f"secret {address} {length}"


def _checks(request: Request) -> dict[Symbol, Check]:
    if not request.following:
        return {}
    checks = dict.fromkeys(request.following.residue, Check.LEAVES_NO_RESIDUE)
    if request.following.input_is_secret:
        for function in request.program.symbols.functions_named(READS_UART):
            checks[function] = Check.RETURNS_SECRET_BYTE
    return checks


def _setting_lines(request: Request) -> Iterator[str]:
    yield f"units {request.units}"
    if not request.model:
        return
    yield "counts 1"
    yield f"entry {request.program.entry}"
    yield f"stack_limit {request.program.stack_limit or 0}"
    if request.limits.instructions:
        yield f"most_instructions {request.limits.instructions}"
    yield f"lists_instructions {request.lists_instructions:d}"
    yield f"samples {request.samples_power:d}"
    if request.following:
        yield from _following_lines(request.following)
    yield from _model_lines(request.model)
    symbols = request.program.symbols
    roles = {**dict.fromkeys(symbols.functions_named(WAITS_FOR_INPUT), Role.IGNORED)}
    roles.update(request.roles)
    checks = _checks(request)
    for function in symbols.functions:
        duties = f"{roles.get(function, Role.NONE):d} {checks.get(function, 0):d}"
        yield f"function {function.address} {function.end} {duties}"
    if request.model.has_caches:
        for start, _ in regions_of(request.program):
            yield f"region {start}"


def escape_commas(value: Path) -> str:
    """For a value in one of QEMU's lists of options."""
    return str(value).replace(",", ",,")


@dataclass(frozen=True)
class Session:
    """One run of the plugin, and the folder that holds its files."""

    request: Request
    folder: Path

    @property
    def trace(self) -> Path:
        return self.folder / "trace"

    def qemu_options(self) -> list[str]:
        library = escape_commas(prefix.installed("lib/aes-ise/plugin.so"))
        return ["-plugin", f"file={library},folder={escape_commas(self.folder)}"]

    def report(self) -> RawReport | None:
        """None if QEMU never started the program, was killed, or replaced itself with another."""
        try:
            return dict(json.loads((self.folder / "report").read_bytes()))
        except FileNotFoundError:
            return None


@contextmanager
def open_session(request: Request) -> Iterator[Session]:
    with tempfile.TemporaryDirectory(prefix="aes-ise.") as name:
        folder = Path(name).absolute()
        (folder / "settings").write_text("\n".join(_setting_lines(request)) + "\n")
        yield Session(request, folder)
