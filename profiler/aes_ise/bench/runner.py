"""Builds a program for each back end, runs its cases and checks their results."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from aes_ise.bench import catalogue, reference
from aes_ise.bench.jobs import Settings
from aes_ise.bench.linked import SectionGraph
from aes_ise.bench.operations import OPERATIONS, input_and_output
from aes_ise.bench.peers import DRIVERS, PEERS, compile_peer
from aes_ise.bench.rows import Case, Row
from aes_ise.errors import AesIseError
from aes_ise.measure import measure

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
    flags: str
    """For a peer, how it is compiled."""


def _steps_name(case: Case) -> str:
    name = case.operation.removeprefix(f"{OPERATIONS[case.operation].cipher}-").replace("-", "_")
    return f"{name}_{case.hash}" if case.hash else name


def _units(case: Case) -> frozenset[str]:
    if case.backend in PEERS:
        return frozenset()
    units = catalogue.backends(OPERATIONS[case.operation].cipher)[case.backend].units
    return units | {"clmul"} if case.hash == "clmul" else units


def _compile(settings: Settings, program: _Program, cases: list[Case]) -> Path:
    """Returns a folder with `program`, and the same before its final link as `sections.o`."""
    folder = Path(tempfile.mkdtemp(dir=settings.folder))
    lines = [
        f"CASE({i}, {_steps_name(c)}, {c.key_bits // 8}, "
        f"{OPERATIONS[c.operation].length}, {c.offset})"
        for i, c in enumerate(cases)
    ]
    (folder / "cases.h").write_text(f"#define BENCH_CASES(CASE) {' '.join(lines)}\n")
    common = SECTION_FLAGS + (["-G0"] if program.arch == "mips" else [])

    options: list[str | Path]
    library: str | Path
    if program.backend in PEERS:
        peer = PEERS[program.backend]
        driver = peer.package
        options, library = compile_peer(
            settings, program.arch, peer, common + program.flags.split()
        )
    elif program.cipher == "aes":
        driver, library = "libaes", "-laes"
        small = int(program.build == "size")
        options = [f"-DLIBAES_BACKEND={program.backend}", f"-DLIBAES_SMALL={small}"]
    else:
        driver, library = "legacy", "-llegacy-ciphers"
        options = [f"-DBENCH_PREFIX=legacy_{program.cipher}_{program.backend}"]

    sections = folder / "sections.o"
    settings.gcc(
        program.arch,
        *(*DRIVER_FLAGS, *common, *options, f"-I{folder}", DRIVERS / f"{driver}.c"),
        *("-r", "-nostdlib", "-Wl,--unique=*", library, "-o", sections),
    )
    settings.gcc(program.arch, sections, "-o", folder / "program")
    return folder


def _run(
    settings: Settings, program: _Program, folder: Path, graph: SectionGraph, cases: dict[int, Case]
) -> list[Row]:
    """The cases, by their numbers in the program, share one CPU model."""
    data = {i: input_and_output(OPERATIONS[c.operation], c.key_bits) for i, c in cases.items()}
    stdin = reference.KEY + reference.IV + reference.AAD
    for i, case in cases.items():
        stdin += data[i][0].ljust(OPERATIONS[case.operation].length + TRAILER_BYTES, b"\0")
    units = frozenset[str]().union(*map(_units, cases.values()))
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
        whole, alone = graph.footprint([setup.name, call.name]), graph.footprint([call.name])
        stack = max(setup.stack_bytes, call.stack_bytes) - functions["bench_frame"].stack_bytes
        backend = PEERS.get(case.backend) or catalogue.backends(operation.cipher)[case.backend]
        per_byte = None if operation.is_key_expansion else round(cycles / operation.length, 2)
        rows.append(
            Row(
                case,
                units=catalogue.unit_list(_units(case)),
                constant_time=backend.constant_time,
                message_bytes=operation.length,
                instructions=call.total_instructions - call.instructions,
                cycles=cycles,
                cycles_per_block=round(cycles * operation.block_bytes / operation.length, 1),
                cycles_per_byte=per_byte,
                code_bytes=whole.code,
                data_bytes=whole.read_only,
                call_bytes=alone.code + alone.read_only,
                ram_bytes=whole.writable + max(stack, 0),
                gates=catalogue.gates(_units(case)),
                flags=program.flags,
            )
        )
    return rows


def _measure_program(settings: Settings, program: _Program, cases: list[Case]) -> list[Row]:
    distinct = list(dict.fromkeys(replace(case, cpu="") for case in cases))
    folder = _compile(settings, program, distinct)
    graph = SectionGraph(folder / "sections.o")
    by_cpu: dict[str, dict[int, Case]] = defaultdict(dict)
    for case in cases:
        by_cpu[case.cpu][distinct.index(replace(case, cpu=""))] = case
    return [row for each in by_cpu.values() for row in _run(settings, program, folder, graph, each)]


def baseline_of(case: Case) -> Case:
    operation = OPERATIONS[case.operation]
    backend = catalogue.BASELINES[operation.cipher]
    return replace(case, backend=backend, build="speed", hash="nomul" if operation.hashed else "")


def measure_cases(settings: Settings, wanted: Iterable[Case]) -> list[Row]:
    cases = list(dict.fromkeys(wanted))
    programs: dict[_Program, list[Case]] = defaultdict(list)
    for case in dict.fromkeys([*cases, *map(baseline_of, cases)]):
        arch, cipher = settings.models[case.cpu].arch, OPERATIONS[case.operation].cipher
        for flags in PEERS[case.backend].configurations() if case.backend in PEERS else [""]:
            programs[_Program(arch, cipher, case.backend, case.build, flags)].append(case)

    best: dict[Case, Row] = {}
    jobs = list(programs.items())
    for rows in settings.each(lambda job: _measure_program(settings, *job), jobs, "Measuring"):
        for row in rows:
            best[row.case] = min(best.get(row.case, row), row, key=lambda each: each.cycles)
    return [
        replace(best[case], speedup=round(best[baseline_of(case)].cycles / best[case].cycles, 2))
        for case in cases
    ]
