"""The files through which the command and the QEMU plugin talk."""

import json
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from pathlib import Path
from typing import Any

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise.executables.dynamic import DynamicProgram
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import UNKNOWN_CODE, Symbol, Symbols
from aes_ise.running.limits import NO_LIMITS, Limits
from aes_ise.running.mappings import answering
from aes_ise.timing.costs import miss_cycles, streams, timing_of
from aes_ise.timing.models import Model

# What plugin/ending.c and plugin/report.c write.
RawReport = dict[str, Any]

# How long a board polls its UART depends on the host.
WAITS_FOR_INPUT = "__board_await_input"
READS_UART = "__board_get"

PAGE_BYTES = 4096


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
    """Addresses in the program's own file, with their lengths."""
    residue: Collection[str]
    """Names of functions."""


@dataclass(frozen=True)
class Request:
    """Without a model, the plugin notes only how the program ends."""

    program: Program
    units: str
    model: Model | None = None
    lists_instructions: bool = False
    roles: Mapping[str, Role] = field(default_factory=dict)
    """By the names of functions."""
    following: Following | None = None
    samples_power: bool = False
    limits: Limits = NO_LIMITS
    environment: Mapping[str, str] = field(default_factory=dict)
    """For the program alone, and on top of any that it inherits."""
    repeats: bool = True
    """With a model, whether the emulator's random bytes are the same in every run."""

    def __post_init__(self) -> None:
        path = self.program.path
        if self.program.board and self.environment:
            raise AesIseError(f"{path} is an image for a board, and has no environment")
        if self.model and self.model.arch != self.program.arch:
            arch = self.program.arch.upper()
            raise AesIseError(f"{path} is a {arch} program, which {self.model.name} cannot run")
        if self.model and self.program.has_compressed_code:
            raise AesIseError(f"{path} has MIPS16 or microMIPS code, which the models do not cover")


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


def _setting_lines(request: Request) -> Iterator[str]:
    yield f"units {request.units}"
    yield f"is_dynamic {request.program.is_dynamic:d}"
    if not request.model:
        return
    yield "counts 1"
    yield f"entry {request.program.entry}"
    yield f"stack_limit {request.program.stack_limit or 0}"
    if request.limits.instructions:
        yield f"most_instructions {request.limits.instructions}"
    yield f"lists_instructions {request.lists_instructions:d}"
    yield f"samples {request.samples_power:d}"
    yield f"watches {Role.WATCHED in request.roles.values():d}"
    if request.following:
        yield "follows 1"
        yield f"input_is_secret {request.following.input_is_secret:d}"
        yield f"multiply_varies {request.following.multiply_varies:d}"
    yield from _model_lines(request.model)


class Layout:
    """The functions and the regions of memory in one run, by the plugin's numbers for them."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.functions = [Symbol(UNKNOWN_CODE, 0, 0)]
        self.regions: list[str | None] = [None]
        self._images: dict[Program, str] = {}

    def _duties(self, symbols: Symbols) -> tuple[dict[Symbol, Role], dict[Symbol, Check]]:
        following = self._request.following
        roles = {WAITS_FOR_INPUT: Role.IGNORED, **self._request.roles}
        checks = dict.fromkeys(following.residue if following else (), Check.LEAVES_NO_RESIDUE)
        if following and following.input_is_secret:
            checks[READS_UART] = Check.RETURNS_SECRET_BYTE
        # Of two names for one function, the role that leaves it out counts.
        by_rank = sorted(roles.items(), key=lambda item: item[1])
        return (
            {each: role for name, role in by_rank for each in symbols.functions_named(name)},
            {each: duty for name, duty in checks.items() for each in symbols.functions_named(name)},
        )

    def _add_functions(self, file: Program) -> Iterator[str]:
        roles, checks = self._duties(file.symbols)
        for function in file.symbols.functions if self._request.model else ():
            self.functions.append(function)
            duties = f"{roles.get(function, Role.NONE):d} {checks.get(function, 0):d}"
            yield f"function {function.address} {function.end} {duties}"

    def _add_regions(self, file: Program, addresses: range) -> Iterator[str]:
        """The last only marks the end."""
        starts: dict[int, str | None] = {addresses.start: None}
        for symbol in sorted(file.symbols.functions + file.symbols.objects, key=lambda s: s[1:]):
            starts[symbol.address] = symbol.name
            starts.setdefault(symbol.end, None)
        starts.setdefault(addresses[-1], None)
        for start, name in sorted(starts.items()):
            self.regions.append(name)
            yield f"region {start}"

    def lines_of(self, file: Program) -> Iterator[str]:
        """The settings that describe a file.  One that is loaded again keeps its numbers."""
        request, program = self._request, self._request.program
        addresses = file.addresses if program.is_dynamic else range(1 << 32)
        if file not in self._images:
            unnamed = len(self.functions) if program.is_dynamic else 0
            if unnamed:
                self.functions.append(Symbol(f"[{file.path.name}]", addresses.start, 0))
                yield f"function {addresses.start} {addresses.start} 0 0"
            first_function, first_region = len(self.functions), len(self.regions)
            yield from self._add_functions(file)
            if request.model and request.model.has_caches:
                yield from self._add_regions(file, addresses)
            functions = f"{first_function} {len(self.functions) - first_function}"
            regions = f"{first_region} {len(self.regions) - first_region}"
            self._images[file] = (
                f"{addresses.start} {addresses[-1]} {unnamed} {functions} {regions}"
            )
            if request.following and program.is_main(file):
                for address, length in request.following.secret_memory:
                    yield f"secret {file.bias + address} {length}"
        yield f"image {self._images[file]}"

    def lines_at(self, address: int, path: Path | None, offset: int) -> Iterable[str]:
        """Code that comes from no file, such as a signal's way back, gets a page with no names."""
        program = self._request.program
        assert isinstance(program, DynamicProgram)
        if path and (file := program.note_mapping(path, offset, address)):
            return list(self.lines_of(file))
        return [f"image {address & -PAGE_BYTES} {address | PAGE_BYTES - 1} 0 0 0 0 0"]


def escape_commas(value: Path) -> str:
    """For a value in one of QEMU's lists of options."""
    return str(value).replace(",", ",,")


@dataclass(frozen=True)
class Session:
    """One run of the plugin, and the folder that holds its files."""

    request: Request
    folder: Path
    layout: Layout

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
        program, layout = request.program, Layout(request)
        lines = [
            *_setting_lines(request),
            *(() if program.is_dynamic else layout.lines_of(program)),
        ]
        (folder / "settings").write_text("\n".join(lines) + "\n")
        with answering(folder, layout.lines_at) if program.is_dynamic else nullcontext():
            yield Session(request, folder, layout)
