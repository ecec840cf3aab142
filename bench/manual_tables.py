"""The tables that the manual's pages can ask for, by their names."""

import itertools
from collections.abc import Callable
from dataclasses import replace

from manual_cases import (
    BOOTLOADER,
    BULK,
    CACHE_KIB,
    CHOICES,
    COLD_LENGTHS,
    CPUS,
    IN_ASSEMBLY,
    LATE_WORK,
    MAIN,
    MASKED,
    PACKET_MODES,
    WITH_UNITS,
    by_cache_size,
    from_cold,
    late_result,
    on_real_core,
    packets,
    small_cache_rows,
    with_clmul,
)

from aes_ise_bench import catalogue, papers
from aes_ise_bench.operations import MASKED_BACKENDS, MODES, OPERATIONS
from aes_ise_bench.peers import PACKETS, PEERS
from aes_ise_bench.routes import DIRECT, PORTS, STOCK, STOCK_COMPILER
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.runner import baselines_of
from aes_ise_bench.selection import BUILDS
from aes_ise_bench.tables import Cell, Table

Measured = dict[Case, Row]


def _cycles(measured: Measured, case: Case) -> int | None:
    return measured[case].per_block if case in measured else None


def _named(backend: str, hash_name: str = "") -> str:
    units = catalogue.backends("aes")[backend].units
    units |= catalogue.ghash(hash_name, "speed").units if hash_name else frozenset()
    without = {"bitsliced": "none, constant-time", "ttable": "none, tables"}
    return catalogue.unit_list(units) if units else without.get(backend, f"none, {backend}")


def _plain_hash(backend: str) -> str:
    """The fastest hash with no unit that leaks no more than the back end does."""
    return "nomul" if catalogue.backends("aes")[backend].constant_time else "table"


def _headline(measured: Measured) -> Table:
    header = ["units", "gates", "ideal block", "64-byte GCM", "64-byte GCM, cold"]
    header += ["1,500-byte GCM", "1,500-byte GCM, cold", "bytes of GCM", "CTR block, 1 KiB caches"]
    table = Table("", header)
    for name, hash_name, build in CHOICES:
        gcm = [measured[case] for case in packets(name, hash_name, build)]
        block = measured[Case("leon2", name, "encrypt", build=build)]
        ctr = measured[on_real_core(name, "ctr", kib=1, build=build)]
        label = _named(name, hash_name) + ", size build" * (build == "size")
        cycles = (row.cycles for row in (block, *gcm))
        table.rows.append([label, gcm[0].gates, *cycles, gcm[0].bytes, ctr.per_block])
    return table


def _small_caches(measured: Measured) -> Table:
    sizes = [f"{work}, {kib} KiB" for work in ("CTR block", "64-byte GCM") for kib in CACHE_KIB]
    table = Table("", ["units", "build", *sizes])
    for name, hash_name, build in small_cache_rows():
        rows = [measured[case] for case in by_cache_size(name, hash_name, build)]
        cells = [row.per_block if row.case.operation == "ctr" else row.cycles for row in rows]
        table.rows.append([_named(name, hash_name), build, *cells])
    return table


def _packet_names() -> list[str]:
    return [f"{length:,} bytes" + f", {offset} off" * bool(offset) for length, offset in PACKETS]


def _at_packets(case: Case) -> list[Case]:
    return [replace(case, message_bytes=length, offset=offset) for length, offset in PACKETS]


def _packets(measured: Measured) -> Table:
    table = Table("", ["model", "operation", *_packet_names()])
    for cpu, mode in itertools.product(CPUS, PACKET_MODES):
        cases = _at_packets(Case(cpu, "sbox4s_mixcol4s", mode, hash=with_clmul(mode)))
        cells = (measured[case].cycles if case in measured else None for case in cases)
        table.rows.append([cpu, mode, *cells])
    return table


def best_peer(measured: Measured, ours: Case) -> int:
    """The fewest cycles of any peer that leaks no more than our back end does."""
    theirs = [measured.get(replace(ours, backend=name, hash="")) for name in PEERS]
    is_careful = measured[ours].constant_time
    return min(row.cycles for row in theirs if row and (row.constant_time or not is_careful))


def _peer_packets(measured: Measured) -> Table:
    table = Table("", ["model", "back end", "operation", *_packet_names()])
    for cpu, name, mode in itertools.product(CPUS, ("ttable", "bitsliced"), BULK):
        hash_name = _plain_hash(name) if OPERATIONS[mode].hashed else ""
        cells = (
            f"{measured[case].cycles:,} / {best_peer(measured, case):,}" if case in measured else ""
            for case in _at_packets(Case(cpu, name, mode, hash=hash_name))
        )
        table.rows.append([cpu, f"`{name}`", mode, *cells])
    return table


def _cold(measured: Measured) -> Table:
    table = Table("", ["operation", *(f"{length:,} bytes" for length in COLD_LENGTHS)])
    for mode in PACKET_MODES:
        pairs = zip(*(from_cold(mode, build) for build in BUILDS), strict=True)
        cells = (" / ".join(f"{measured[case].cycles:,}" for case in pair) for pair in pairs)
        table.rows.append([mode, *cells])
    return table


def _late_results(measured: Measured) -> Table:
    table = Table("", ["back end", *LATE_WORK])
    for name in WITH_UNITS:
        pairs = ([measured[case] for case in late_result(name, work)] for work in LATE_WORK)
        cells = (f"{b.per_block:,} ({b.cycles / a.cycles - 1:+.1%})" for a, b in pairs)
        table.rows.append([f"`{name}`", *cells])
    return table


def _bootloader(measured: Measured) -> Table:
    table = Table("", ["units", "operation", "cycles per block", "bytes", "stack"])
    for name, operation in itertools.product(WITH_UNITS, BOOTLOADER):
        row = measured[Case("leon2", name, operation, build="size")]
        table.rows.append([_named(name), operation, row.per_block, row.bytes, row.ram_bytes])
    return table


def _masked(measured: Measured) -> Table:
    work = [OPERATIONS[name].unmasked for name in MASKED]
    table = Table("", ["model", "units", *work, "bytes to encrypt", "RAM"])
    for cpu, name in itertools.product(CPUS, MASKED_BACKENDS):
        block = measured[Case(cpu, name, "masked-encrypt")]
        cycles = (_cycles(measured, Case(cpu, name, operation)) for operation in MASKED)
        table.rows.append([cpu, _named(name), *cycles, block.bytes, block.ram_bytes])
    return table


def _scrub(measured: Measured) -> Table:
    table = Table("", ["model", "cycles", "bytes"])
    for case, row in measured.items():
        if case.operation == "scrub":
            table.rows.append([case.cpu, row.cycles, row.bytes])
    return table


def _two_way(measured: Measured) -> Table:
    header = ["back end", "mips4k", "mips2way, one copy", "gates", "mips2way, two copies", "gates"]
    table = Table("", header)
    for name in MAIN:
        one = Case("mips2way", name, "encrypt")
        rows = measured[one], measured[replace(one, options="--unit-count 2")]
        figures = (figure for row in rows for figure in (row.cycles, row.gates))
        table.rows.append([f"`{name}`", _cycles(measured, replace(one, cpu="mips4k")), *figures])
    return table


def _clmul_gates(_: Measured) -> Table:
    spread = {units: designs for units, designs in catalogue.areas().items() if len(designs) > 1}
    header = ["units", *(f"clmul in {cycles}" for cycles in spread[frozenset({"clmul"})])]
    return Table(
        "", header, [[catalogue.unit_list(u), *each.values()] for u, each in spread.items()]
    )


def _backends(measured: Measured) -> Table:
    header = ["back end", "units", "constant-time", "state in the CPU", "key expansion"]
    header += ["encrypt", "decrypt", "CTR", "encrypt, size build", "bytes of the size build"]
    table = Table("", header)
    for name, backend in catalogue.backends("aes").items():
        if small := measured.get(Case("leon2", name, "encrypt", build="size")):
            operations = ("key-expansion", "encrypt", "decrypt", "ctr")
            table.rows.append(
                [
                    *(f"`{name}`", catalogue.unit_list(backend.units)),
                    *(
                        "yes" if flag else "no"
                        for flag in (backend.constant_time, backend.stateful)
                    ),
                    *(_cycles(measured, Case("leon2", name, each)) for each in operations),
                    *(small.cycles, small.bytes),
                ]
            )
    return table


def _floors(measured: Measured) -> Table:
    columns = [(cpu, op) for cpu in CPUS for op in ("encrypt", "decrypt")]
    table = Table("", ["back end", *(f"{cpu} {op}" for cpu, op in columns)])
    for name, backend in catalogue.backends("aes").items():
        cells: list[Cell] = []
        for (cpu, operation), instructions in zip(columns, backend.floors, strict=True):
            # On LEON2 each of the four stores takes two cycles, and the last hides the return's.
            floor = instructions + (4 if cpu == "leon2" else 0)
            if instructions and (cycles := _cycles(measured, Case(cpu, name, operation))):
                cells.append(f"{cycles:,} / {floor:,} ({cycles / floor - 1:+.1%})")
        if cells:
            table.rows.append([f"`{name}`", *cells])
    return table


def _variations(measured: Measured) -> Table:
    header = ["back end", "operation", "leon2", "leon2, AES-256", "leon3", "leon3, AES-256"]
    table = Table("", [*header, "leon2, unaligned"])
    for name in MAIN:
        for operation in ("otf-encrypt", *BULK):
            hash_name = "clmul" if OPERATIONS[operation].hashed else ""
            cases = [
                Case(cpu, name, operation, bits, hash=hash_name)
                for cpu in ("leon2", "leon3")
                for bits in (128, 256)
            ] + [Case("leon2", name, operation, hash=hash_name, offset=1)]
            label = f"{operation}, clmul" if hash_name else operation
            table.rows.append([f"`{name}`", label, *(_cycles(measured, case) for case in cases)])
    return table


def _modes(measured: Measured) -> Table:
    header = ["operation", "message length", "cycles", "cycles, unaligned", "cycles, size build"]
    header += ["bytes of the size build", "cycles with no unit", "fixed cost of a message"]
    table = Table("", header)
    for name in MODES:
        for hash_name in ("nomul", "clmul") if OPERATIONS[name].hashed else ("",):
            speed = Case("leon2", "sbox4s_mixcol4s", name, hash=hash_name)
            size, plain = replace(speed, build="size"), replace(speed, backend="bitsliced")
            if size in measured:
                label = f"{name}, clmul" if hash_name == "clmul" else name
                table.rows.append(
                    [
                        *(label, OPERATIONS[name].length),
                        *(_cycles(measured, c) for c in (speed, replace(speed, offset=1), size)),
                        *(measured[size].bytes, _cycles(measured, plain)),
                        measured[speed].fixed_cycles,
                    ]
                )
    return table


def _ghash(measured: Measured) -> Table:
    table = Table("", ["name", "leon2", "mips4k"])
    for name in reversed(catalogue.hashes()):
        builds = {catalogue.ghash(name, build).name: build for build in reversed(BUILDS)}
        for label, build in sorted(builds.items()):
            cases = [Case(cpu, "bitsliced", "ghash", 128, build, name) for cpu in CPUS]
            if cases[0] in measured:
                table.rows.append([f"`{label}`", *(_cycles(measured, case) for case in cases)])
    return table


def _peers(measured: Measured) -> Table:
    operations = ["key-expansion", "encrypt", "decrypt", *BULK, "ghash"]
    table = Table("", ["model", "library", "constant-time", *operations])
    for cpu in CPUS:
        for name in (*PEERS, "ttable", "bitsliced", "sbox4s_mixcol4s"):
            ours = "" if name in PEERS else _plain_hash(name)
            hashes = [ours if OPERATIONS[op].hashed else "" for op in operations]
            cases = [Case(cpu, name, op, hash=h) for op, h in zip(operations, hashes, strict=True)]
            if found := [measured[case] for case in cases if case in measured]:
                label = name if name in PEERS else f"libaes `{name}`"
                timing = "yes" if found[0].constant_time else "no"
                table.rows.append([cpu, label, timing, *(_cycles(measured, c) for c in cases)])
    return table


def _area(measured: Measured) -> Table:
    header = ["units", "gates", "encrypt", "decrypt", "CTR", "GCM", "gates with clmul"]
    table = Table("", [*header, "GCM with clmul", "constant-time"])
    # The back ends on columns have the same units as faster ones.
    names = [name for name in catalogue.backends("aes") if not name.endswith("_columns")]
    blocks = [Case("leon2", name, "encrypt") for name in names]
    for row in sorted((measured[c] for c in blocks if c in measured), key=lambda r: r.gates or 0):
        name = row.case.backend
        hashes = _plain_hash(name), "clmul"
        plain, clmul = (measured[Case("leon2", name, "gcm-seal", hash=h)] for h in hashes)
        table.rows.append(
            [
                *(_named(name), row.gates, row.cycles),
                *(_cycles(measured, Case("leon2", name, each)) for each in ("decrypt", "ctr")),
                *(plain.per_block, clmul.gates, clmul.per_block),
                "yes" if row.constant_time else "no",
            ]
        )
    return table


def _ports(measured: Measured) -> Table:
    header = ["library", "model", "mode", "as it comes", "at its fastest"]
    table = Table("", [*header, "sbox4s,mixcol4s,clmul", "sbox4s,mixcol4s"])
    for via, cpu, operation in itertools.product(PORTS, CPUS, ("ctr", "gcm-seal")):
        hashes = ("clmul", "nomul") if OPERATIONS[operation].hashed else ("", "")
        ours = [measured[Case(cpu, "sbox4s_mixcol4s", operation, hash=h, via=via)] for h in hashes]
        fastest = min(measured[case].per_block or 0 for case in baselines_of(ours[0].case))
        table.rows.append(
            [
                *(via, cpu, operation, _cycles(measured, Case(cpu, STOCK, operation, via=via))),
                fastest,
                *(f"{row.per_block:,} ({row.speedup:.1f}×)" for row in ours),
            ]
        )
    return table


def _stock_compiler(measured: Measured) -> Table:
    ways = {DIRECT: "builtins", STOCK_COMPILER: "inline assembly"}
    columns = list(itertools.product(CPUS, ways))
    table = Table("", ["back end", "operation", *(f"{cpu}, {ways[via]}" for cpu, via in columns)])
    for name, operation in itertools.product(IN_ASSEMBLY, ("encrypt", "decrypt")):
        cells = (_cycles(measured, Case(cpu, name, operation, via=via)) for cpu, via in columns)
        table.rows.append([f"`{name}`", operation, *cells])
    return table


TABLES: dict[str, Callable[[Measured], Table]] = {
    "headline": _headline,
    "backends": _backends,
    "floors": _floors,
    "variations": _variations,
    "modes": _modes,
    "ghash": _ghash,
    "peers": _peers,
    "packets": _packets,
    "peer-packets": _peer_packets,
    "cold": _cold,
    "late-results": _late_results,
    "bootloader": _bootloader,
    "masked": _masked,
    "scrub": _scrub,
    "papers": papers.table,
    "papers-summary": papers.summary,
    "small-caches": _small_caches,
    "two-way": _two_way,
    "clmul-gates": _clmul_gates,
    "area": _area,
    "ports": _ports,
    "stock-compiler": _stock_compiler,
}
