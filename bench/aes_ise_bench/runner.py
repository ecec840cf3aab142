"""Builds a program for each back end, runs its cases and checks their results."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.profiling.measure import measure
from aes_ise_bench import catalogue, reference
from aes_ise_bench.footprint import footprint
from aes_ise_bench.jobs import Settings, data_file
from aes_ise_bench.operations import OPERATIONS, input_and_output
from aes_ise_bench.peers import PEERS, compile_peer
from aes_ise_bench.routes import PORTS, STOCK, STOCK_COMPILER, Recipe, build_without_builtins
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.selection import units_of

TRAILER_BYTES = 32  # as in harness.h
SECTION_FLAGS = ["-ffunction-sections", "-fdata-sections"]
# A tail call would leave the caller's cycles with the callee.
DRIVER_FLAGS = ["-O2", "-fno-optimize-sibling-calls", "-Wall", "-Wextra", "-Werror"]


@dataclass(frozen=True)
class _Program:
    arch: str
    cipher: str
    backend: str
    build: str
    via: str
    ghash: str
    """For a port, which has one hash in a program."""
    flags: str
    """For a peer, how it is compiled."""


def _ghash_name(case: Case) -> str:
    return catalogue.ghash(case.hash, case.build).name if case.hash else ""


def _steps_name(case: Case) -> str:
    name = case.operation.removeprefix(f"{OPERATIONS[case.operation].cipher}-").replace("-", "_")
    return f"{name}_{_ghash_name(case)}" if case.hash and case.via not in PORTS else name


def _recipe(settings: Settings, program: _Program, flags: list[str], stock: Path | None) -> Recipe:
    if program.backend in PEERS:
        peer = PEERS[program.backend]
        options, library = compile_peer(settings, program.arch, peer, flags + program.flags.split())
        return Recipe(peer.package, options, [library])
    if program.cipher != "aes":
        name = f"legacy_{program.cipher}_{program.backend}"
        return Recipe("legacy", [f"-DBENCH_PREFIX={name}"], ["-llegacy-ciphers"])

    small = int(program.build == "size")
    choice: list[str | Path] = [f"-DLIBAES_BACKEND={program.backend}", f"-DLIBAES_SMALL={small}"]
    choice += [f"-DLIBAES_GHASH={program.ghash}"] if program.ghash else []
    if program.via in PORTS:
        return PORTS[program.via].recipe(program.arch, [] if program.backend == STOCK else choice)
    if stock:
        return Recipe("libaes", [*choice, f"-I{stock}/include"], [stock / "lib/libaes.a"])
    return Recipe("libaes", choice, ["-laes"])


def _compile(settings: Settings, program: _Program, cases: list[Case], stock: Path | None) -> Path:
    """Returns a folder with `program`, and the same before its final link as `sections.o`."""
    folder = Path(tempfile.mkdtemp(dir=settings.folder))
    lines = [
        f"CASE({i}, {_steps_name(c)}, {c.key_bits // 8}, "
        f"{OPERATIONS[c.operation].length}, {c.offset})"
        for i, c in enumerate(cases)
    ]
    (folder / "cases.h").write_text(f"#define BENCH_CASES(CASE) {' '.join(lines)}\n")
    common = SECTION_FLAGS + (["-G0"] if program.arch == "mips" else [])
    recipe = _recipe(settings, program, common, stock)

    sections = folder / "sections.o"
    settings.gcc(
        program.arch,
        *(*DRIVER_FLAGS, *common, *recipe.options, f"-I{folder}"),
        data_file(f"drivers/{recipe.driver}.c"),
        *("-r", "-nostdlib", "-Wl,--unique=*", *recipe.libraries, "-o", sections),
        stock=bool(stock),
    )
    settings.gcc(program.arch, sections, "-static", "-o", folder / "program", stock=bool(stock))
    return folder


def _run(settings: Settings, program: _Program, folder: Path, cases: dict[int, Case]) -> list[Row]:
    """The cases, by their numbers in the program, share one CPU model."""
    data = {i: input_and_output(OPERATIONS[c.operation], c.key_bits) for i, c in cases.items()}
    stdin = reference.KEY + reference.IV + reference.AAD
    for i, case in cases.items():
        stdin += data[i][0].ljust(OPERATIONS[case.operation].length + TRAILER_BYTES, b"\0")
    units = frozenset[str]().union(*map(units_of, cases.values()))
    result = measure(
        folder / "program",
        [str(i) for i in cases],
        model=settings.models[next(iter(cases.values())).cpu],
        units=catalogue.unit_list(units),
        stdin=stdin,
    )
    functions = {function.name: function for function in result.functions}

    rows, output = [], result.stdout
    for i, case in cases.items():
        operation = OPERATIONS[case.operation]
        if result.status or not output.startswith(data[i][1]):
            raise AesIseError(
                f"wrong result from {case.backend} ({case.build} build, {case.cpu}) in "
                f"{case.operation} with a {case.key_bits}-bit key; exit status {result.status}"
            )
        output = output[operation.length + TRAILER_BYTES :]
        setup, call = functions[f"bench_setup_{i}"], functions[f"bench_call_{i}"]
        cycles = call.total_cycles - call.cycles
        whole, alone = (
            footprint(settings, program.arch, folder / "sections.o", roots)
            for roots in ([setup.name, call.name], [call.name])
        )
        stack = max(setup.stack_bytes, call.stack_bytes) - functions["bench_frame"].stack_bytes
        backend = PEERS.get(case.backend) or catalogue.backends(operation.cipher).get(case.backend)
        per_byte = None if operation.is_key_expansion else round(cycles / operation.length, 2)
        rows.append(
            Row(
                case,
                units=catalogue.unit_list(units_of(case)),
                constant_time=backend is not None and backend.constant_time,
                message_bytes=operation.length,
                instructions=call.total_instructions - call.instructions,
                cycles=cycles,
                cycles_per_block=round(cycles * operation.block_bytes / operation.length, 1),
                cycles_per_byte=per_byte,
                code_bytes=whole.code,
                data_bytes=whole.read_only,
                call_bytes=alone.code + alone.read_only,
                ram_bytes=whole.writable + max(stack, 0),
                gates=catalogue.gates(units_of(case)),
                flags=program.flags,
            )
        )
    return rows


def _measure_program(
    settings: Settings, program: _Program, cases: list[Case], stock: Path | None
) -> list[Row]:
    """`stock` is where a stock compiler's libaes is installed, if the program takes that route."""
    distinct = list(dict.fromkeys(replace(case, cpu="") for case in cases))
    folder = _compile(settings, program, distinct, stock)
    by_cpu: dict[str, dict[int, Case]] = defaultdict(dict)
    for case in cases:
        by_cpu[case.cpu][distinct.index(replace(case, cpu=""))] = case
    return [row for each in by_cpu.values() for row in _run(settings, program, folder, each)]


def baseline_of(case: Case) -> Case:
    if case.via in PORTS:
        return replace(case, backend=STOCK, build="speed", hash="")
    operation = OPERATIONS[case.operation]
    backend = catalogue.BASELINES[operation.cipher]
    hash_name = catalogue.BASELINE_HASH if operation.hashed else ""
    return replace(case, backend=backend, build="speed", hash=hash_name)


def measure_cases(settings: Settings, wanted: Iterable[Case]) -> list[Row]:
    cases = list(dict.fromkeys(wanted))
    programs: dict[_Program, list[Case]] = defaultdict(list)
    for case in dict.fromkeys([*cases, *map(baseline_of, cases)]):
        arch, cipher = settings.models[case.cpu].arch, OPERATIONS[case.operation].cipher
        ghash = _ghash_name(case) if case.via in PORTS else ""
        for flags in PEERS[case.backend].configurations() if case.backend in PEERS else [""]:
            program = _Program(arch, cipher, case.backend, case.build, case.via, ghash, flags)
            programs[program].append(case)

    wanted_of_stock: dict[tuple[str, str], set[str]] = defaultdict(set)
    for program in programs:
        if program.via == STOCK_COMPILER:
            wanted_of_stock[program.arch, program.via].add(program.backend)
    stock = {
        key: build_without_builtins(settings, key[0], backends)
        for key, backends in wanted_of_stock.items()
    }

    def job(program: _Program) -> list[Row]:
        library = stock.get((program.arch, program.via))
        return _measure_program(settings, program, programs[program], library)

    best: dict[Case, Row] = {}
    for rows in settings.each(job, list(programs), "Measuring"):
        for row in rows:
            best[row.case] = min(best.get(row.case, row), row, key=lambda each: each.cycles)
    return [
        replace(best[case], speedup=round(best[baseline_of(case)].cycles / best[case].cycles, 2))
        for case in cases
    ]
