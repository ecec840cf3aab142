"""Runs cases, checks their results, and makes rows of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.profiling.measure import measure
from aes_ise.profiling.results import FunctionProfile
from aes_ise.running.limits import Limits
from aes_ise_bench import builder, catalogue, reference
from aes_ise_bench.builder import Program
from aes_ise_bench.counts import Counted
from aes_ise_bench.footprint import Footprint, footprint
from aes_ise_bench.hardware import Chip, chip_of, design_of, figures_of, parse_hardware, rounded
from aes_ise_bench.jobs import Settings
from aes_ise_bench.operations import OPERATIONS, input_and_output
from aes_ise_bench.peers import PEERS
from aes_ise_bench.routes import DIRECT, PORTS, STOCK, STOCK_COMPILER, build_without_builtins
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.selection import peer_has, units_of

TRAILER_BYTES = 32  # as in harness.h

# A message's fixed cost is where the line through these two lengths meets a length of 0.
SHORT_BYTES = (64, 128)


@dataclass(frozen=True)
class _Timing:
    instructions: int
    cycles: int
    stack_bytes: int


def _code_of(case: Case) -> Case:
    """Cases that differ only in their model share their code."""
    return replace(case, cpu="", system="", options="", cold=False, hardware="")


def _shorter(case: Case) -> list[Case]:
    has_length = OPERATIONS[case.operation].lengths is not None
    return [replace(case, message_bytes=length) for length in SHORT_BYTES if has_length]


def _timing(functions: dict[str, FunctionProfile], number: int) -> _Timing:
    setup, call = functions[f"bench_setup_{number}"], functions[f"bench_call_{number}"]
    return _Timing(
        call.total_instructions - call.instructions,
        call.total_cycles - call.cycles,
        max(0, max(setup.stack_bytes, call.stack_bytes) - functions["bench_frame"].stack_bytes),
    )


def _input_and_outputs(cases: Iterable[Case]) -> tuple[bytes, dict[Case, bytes]]:
    stdin, expected = reference.KEY + reference.IV, {}
    for case in cases:
        aad, given, expected[case] = input_and_output(
            OPERATIONS[case.operation], case.key_bits, case.aad_bytes, case.message_bytes
        )
        stdin += aad + given.ljust(case.message_bytes + TRAILER_BYTES, b"\0")
    return stdin, expected


def _run(executable: Path, cases: dict[int, Case], limits: Limits) -> dict[Case, _Timing]:
    """The cases are given by their numbers in the program."""
    stdin, expected = _input_and_outputs(cases.values())
    result = measure(
        executable,
        [str(number) for number in cases],
        model=next(iter(cases.values())).model,
        limits=limits,
        keeps_output=True,
        units=catalogue.unit_list(frozenset[str]().union(*map(units_of, cases.values()))),
        stdin=stdin,
        cold=[f"bench_call_{number}" for number, case in cases.items() if case.cold],
    )
    output = result.stdout
    for case in cases.values():
        if result.status or not output.startswith(expected[case]):
            raise AesIseError(f"wrong result from {case}; exit status {result.status}")
        output = output[case.message_bytes + TRAILER_BYTES :]
    functions = {function.name: function for function in result.functions}
    return {case: _timing(functions, number) for number, case in cases.items()}


def _executed(program: Counted, number: int, case: Case) -> Mapping[str, int]:
    """The instructions of the units in the measured call alone."""
    steps = builder._steps_name(case)
    around = f"prepare_{steps}", f"bench_setup_{number}", f"bench_warm_{number}", f"finish_{steps}"
    return program.executed([str(number)], _input_and_outputs([case])[0], around)


def _with_hardware(row: Row, chip: Chip, executed: Mapping[str, int]) -> Row:
    ns, pj = chip.nanoseconds(row.cycles), chip.picojoules(row.cycles, executed)
    row = replace(row, gates=chip.gates, period_ns=chip.period_ns, ns=rounded(ns), pj=rounded(pj))
    if not row.case.message_bytes:
        return row
    share = OPERATIONS[row.case.operation].block_bytes / row.case.message_bytes
    return replace(row, ns_per_block=rounded(ns, share), pj_per_block=rounded(pj, share))


def _is_constant_time(case: Case) -> bool:
    if OPERATIONS[case.operation].unmasked:
        return False
    cipher = OPERATIONS[case.operation].cipher
    backend = PEERS.get(case.backend) or catalogue.backends(cipher).get(case.backend)
    ghash = catalogue.ghash(case.hash, case.build) if case.hash else None
    return all(part and part.constant_time for part in (backend, *filter(None, [ghash])))


def _row(
    case: Case, flags: str, timings: dict[Case, _Timing], whole: Footprint, alone: Footprint
) -> Row:
    operation, timing, length = OPERATIONS[case.operation], timings[case], case.message_bytes
    short = [timings[each].cycles for each in _shorter(case)]
    has_bytes = length and not operation.is_key_expansion
    return Row(
        case,
        units=catalogue.unit_list(units_of(case)),
        constant_time=_is_constant_time(case),
        instructions=timing.instructions,
        cycles=timing.cycles,
        cycles_per_block=round(timing.cycles * operation.block_bytes / length, 1)
        if length
        else None,
        cycles_per_byte=round(timing.cycles / length, 2) if has_bytes else None,
        code_bytes=whole.code,
        data_bytes=whole.read_only,
        call_bytes=alone.code + alone.read_only,
        ram_bytes=whole.writable + timing.stack_bytes,
        gates=None,
        flags=flags,
        fixed_cycles=2 * short[0] - short[1] if short else None,
    )


def _measure_program(
    settings: Settings, program: Program, cases: dict[Case, Chip], stock: Path | None
) -> list[Row]:
    """`stock` is where a stock compiler's libaes is installed, if the program takes that route."""
    to_run = [each for case in cases for each in (case, *_shorter(case))]
    numbers = {code: i for i, code in enumerate(dict.fromkeys(map(_code_of, to_run)))}
    folder = builder.build(settings, program, list(numbers), stock)

    by_model: dict[tuple[str, ...], dict[int, Case]] = defaultdict(dict)
    for case in to_run:
        by_model[case.cpu, case.system, case.options, case.hardware][numbers[_code_of(case)]] = case
    timings: dict[Case, _Timing] = {}
    for each in by_model.values():
        timings |= _run(folder / "program", each, settings.limits)

    sizes = {
        number: [
            footprint(settings, program.arch, folder / "sections.o", roots)
            for roots in (
                [f"bench_setup_{number}", f"bench_call_{number}"],
                [f"bench_call_{number}"],
            )
        ]
        for number in {numbers[_code_of(case)] for case in cases}
    }
    counted = {_code_of(case) for case, chip in cases.items() if chip.has_energy_by_instruction}
    executed: dict[Case, Mapping[str, int]] = {}
    if counted:
        loaded = Counted(folder / "program", settings.limits)
        executed = {code: _executed(loaded, numbers[code], code) for code in counted}
    return [
        _with_hardware(
            _row(case, program.flags, timings, *sizes[numbers[_code_of(case)]]),
            chip,
            executed.get(_code_of(case), {}),
        )
        for case, chip in cases.items()
    ]


def baselines_of(case: Case) -> list[Case]:
    """The speed-up is against the fastest of these."""
    plain, operation = replace(case, build="speed", hash=""), OPERATIONS[case.operation]
    if case.via in PORTS:
        peers = [name for name in PORTS[case.via].peers if peer_has(name, case.cpu, case.operation)]
        return [
            replace(plain, backend=STOCK),
            *(replace(plain, backend=p, via=DIRECT) for p in peers),
        ]
    if operation.unmasked:
        plain = replace(plain, operation=operation.unmasked)
    elif operation.only_on:
        return [plain]
    backend = catalogue.BASELINES[operation.cipher]
    hashes = catalogue.BASELINE_HASHES if operation.hashed else ("",)
    return [replace(plain, backend=backend, hash=name) for name in hashes]


def measure_cases(settings: Settings, cases: Iterable[Case]) -> dict[Case, Row]:
    baselines = {case: baselines_of(case) for case in cases}
    parts = {
        case: (units_of(case), case.model, parse_hardware(case.hardware))
        for case in (*baselines, *(b for each in baselines.values() for b in each))
    }
    figures = figures_of(settings, (design_of(*each) for each in parts.values()))
    programs: dict[Program, dict[Case, Chip]] = defaultdict(dict)
    for case, each in parts.items():
        for program in builder.programs_of(case):
            programs[program][case] = chip_of(*each, figures)

    wanted_of_stock: dict[tuple[str, str], set[str]] = defaultdict(set)
    for program in programs:
        if program.via == STOCK_COMPILER:
            wanted_of_stock[program.arch, program.via].add(program.backend)
    stock = {
        key: build_without_builtins(settings, key[0], backends)
        for key, backends in wanted_of_stock.items()
    }

    def job(program: Program) -> list[Row]:
        library = stock.get((program.arch, program.via))
        return _measure_program(settings, program, programs[program], library)

    best: dict[Case, Row] = {}
    for rows in settings.each(job, list(programs), "Measuring"):
        for row in rows:
            best[row.case] = min(best.get(row.case, row), row, key=lambda each: each.cycles)

    def compared(case: Case) -> Row:
        baseline = min(best[each].cycles for each in baselines[case])
        return replace(best[case], speedup=round(baseline / best[case].cycles, 2))

    return {case: compared(case) for case in baselines}
