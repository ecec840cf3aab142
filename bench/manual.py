"""The figures in the README and docs/, which `aes-ise bench --manual` has this file rewrite.

A page asks for a table with two marker lines:

<!-- aes-ise bench: NAME -->
<!-- end -->
"""

import itertools
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise_bench import catalogue, papers, plots, tables
from aes_ise_bench.operations import MODES, OPERATIONS
from aes_ise_bench.peers import PEERS
from aes_ise_bench.routes import DIRECT, PORTS, STOCK, STOCK_COMPILER
from aes_ise_bench.rows import Case, Row, read_csv, write_csv
from aes_ise_bench.selection import BUILDS, select
from aes_ise_bench.tables import Cell, Table

RESULTS = "docs/benchmarks.csv"
# These have files of their own, since each needs more than the toolchain.
ROUTE_RESULTS = {via: f"docs/benchmarks-{via}.csv" for via in (*PORTS, STOCK_COMPILER)}
MARKED = re.compile(r"(<!-- aes-ise bench: ([\w-]+) -->\n).*?(<!-- end -->)", re.S)
MAIN = ["smixw", "tile", "sbox4s_mixcol4s", "sbox_mixcol4", "aesenc", "ttable", "bitsliced"]
BULK = ["ctr", "cbc-encrypt", "cbc-decrypt", "gcm-seal"]
CPUS = ["leon2", "mips4k"]
IN_ASSEMBLY = ["sbox4s_mixcol4s", "tile", "aesenc"]

Measured = dict[Case, Row]


def cases(via: str = DIRECT) -> list[Case]:
    if via in PORTS:
        return list(select(CPUS, ["ctr", "gcm-seal"], ["sbox4s_mixcol4s"], routes=[via]))
    if via == STOCK_COMPILER:
        return list(select(CPUS, ["encrypt", "decrypt"], IN_ASSEMBLY, routes=[via]))
    blocks = ["key-expansion", "encrypt", "decrypt"]
    return [
        *select(CPUS, [*blocks, "otf-encrypt", "otf-encrypt-aligned128"], builds=BUILDS),
        *select(CPUS, BULK),
        *select(["leon2", "leon3"], [*blocks, "otf-encrypt", *BULK], MAIN, key_bits=(128, 256)),
        *select(["leon2"], BULK, MAIN, offsets=[1]),
        *select(["mips2way"], ["encrypt"], MAIN),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], builds=BUILDS),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], offsets=[1]),
        *select(["leon2"], MODES, ["bitsliced"]),
        *select(CPUS, ["ghash"], hashes=catalogue.hashes(), builds=BUILDS),
        *select(CPUS, [*blocks, *BULK, "ghash"], list(PEERS)),
        *papers.cases(),
    ]


def _cycles(measured: Measured, case: Case) -> int | None:
    return round(measured[case].cycles_per_block) if case in measured else None


def _named(backend: str) -> str:
    units = catalogue.backends("aes")[backend].units
    without = {"bitsliced": "none, constant-time", "ttable": "none, T-tables"}
    return catalogue.unit_list(units) if units else without.get(backend, f"none, {backend}")


def _headline(measured: Measured) -> Table:
    header = ["units", "gates", "block", "CTR", "GCM", "GCM with clmul", "least code, bytes"]
    header += ["AES-256-GCM on leon3", "the same with clmul", "block on mips4k"]
    table = Table("", header)
    for name in MAIN:
        block = measured[Case("leon2", name, "encrypt")]
        gcm = [
            _cycles(measured, Case(cpu, name, "gcm-seal", bits, hash=hash_name))
            for cpu, bits in (("leon2", 128), ("leon3", 256))
            for hash_name in ("nomul", "clmul")
        ]
        smallest = measured[Case("leon2", name, "otf-encrypt-aligned128", build="size")]
        table.rows.append(
            [
                *(_named(name), block.gates, block.cycles),
                *(_cycles(measured, Case("leon2", name, "ctr")), *gcm[:2], smallest.bytes),
                *(*gcm[2:], _cycles(measured, Case("mips4k", name, "encrypt"))),
            ]
        )
    return table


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
            # LEON2 takes a second cycle for each of the four stores and for the return.
            floor = instructions + (5 if cpu == "leon2" else 0)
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
    table = Table("", [*header, "bytes of the size build", "cycles with no unit"])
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
            hashes = [
                "" if name in PEERS or not OPERATIONS[op].hashed else "nomul" for op in operations
            ]
            cases = [Case(cpu, name, op, hash=h) for op, h in zip(operations, hashes, strict=True)]
            if found := [measured[case] for case in cases if case in measured]:
                label = name if name in PEERS else f"libaes `{name}`"
                timing = "yes" if found[0].constant_time else "no"
                table.rows.append([cpu, label, timing, *(_cycles(measured, c) for c in cases)])
    return table


def _area(measured: Measured) -> Table:
    header = ["units", "gates", "encrypt", "decrypt", "CTR", "GCM", "gates with clmul"]
    table = Table("", [*header, "GCM with clmul", "constant-time"])
    blocks = [Case("leon2", name, "encrypt") for name in catalogue.backends("aes")]
    for row in sorted((measured[c] for c in blocks if c in measured), key=lambda r: r.gates or 0):
        name = row.case.backend
        plain, clmul = (
            measured[Case("leon2", name, "gcm-seal", hash=h)] for h in ("nomul", "clmul")
        )
        table.rows.append(
            [
                *(_named(name), row.gates, row.cycles),
                *(_cycles(measured, Case("leon2", name, each)) for each in ("decrypt", "ctr")),
                *(round(plain.cycles_per_block), clmul.gates, round(clmul.cycles_per_block)),
                "yes" if row.constant_time else "no",
            ]
        )
    return table


def _ports(measured: Measured) -> Table:
    header = ["library", "model", "mode", "stock", "sbox4s,mixcol4s,clmul", "sbox4s,mixcol4s"]
    table = Table("", header)
    for via, cpu, operation in itertools.product(PORTS, CPUS, ("ctr", "gcm-seal")):
        hashes = ("clmul", "nomul") if OPERATIONS[operation].hashed else ("", "")
        ours = [measured[Case(cpu, "sbox4s_mixcol4s", operation, hash=h, via=via)] for h in hashes]
        table.rows.append(
            [
                *(via, cpu, operation, _cycles(measured, Case(cpu, STOCK, operation, via=via))),
                *(f"{row.cycles_per_block:,.0f} ({row.speedup:.1f}×)" for row in ours),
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
    "papers": papers.table,
    "area": _area,
    "ports": _ports,
    "stock-compiler": _stock_compiler,
}


def pages(checkout: Path, rows: list[Row]) -> dict[Path, str]:
    """Each page of the manual, with its tables filled in."""
    measured = {row.case: row for row in rows}

    def fill(match: re.Match[str]) -> str:
        if match[2] not in TABLES:
            raise AesIseError(f"no table is called '{match[2]}'; there are {', '.join(TABLES)}")
        return f"{match[1]}\n{TABLES[match[2]](measured).markdown()}\n{match[3]}"

    paths = [checkout / "README.md", *sorted(checkout.glob("docs/*.md"))]
    return {path: MARKED.sub(fill, path.read_text()) for path in paths}


def saved_rows(checkout: Path) -> list[Row]:
    names = (RESULTS, *ROUTE_RESULTS.values())
    return [row for name in names for row in read_csv(checkout / name)]


def _plot(checkout: Path, rows: list[Row]) -> None:
    blocks = [row for row in rows if row.case.cpu == "leon2" and row.case.key_bits == 128]
    blocks = [row for row in blocks if row.case.operation == "encrypt"]
    for name, by_area in (("cycles-bytes", False), ("cycles-area", True)):
        ours = [row for row in blocks if not (by_area and row.flags)]
        plots.plot(checkout / f"docs/{name}.svg", tables.panels(ours, by_area), by_area, "cycles")


def rewrite(checkout: Path, measure: Callable[[list[Case]], list[Row]]) -> list[Row]:
    """Returns the rows of the main table."""
    plots.check_possible(checkout / "docs/cycles-bytes.svg")
    results = {RESULTS: measure(cases())}
    for via, name in ROUTE_RESULTS.items():
        if via not in PORTS or all(map(PORTS[via].is_installed, catalogue.ARCHS)):
            results[name] = measure(cases(via))
        else:
            print(
                f"{name} stays as it is, since ./build.sh {via} has not been run", file=sys.stderr
            )
    for name, rows in results.items():
        with (checkout / name).open("w") as file:
            write_csv([row.flattened() for row in rows], file)
    for path, text in pages(checkout, saved_rows(checkout)).items():
        path.write_text(text)
    _plot(checkout, results[RESULTS])
    print(f"Wrote {', '.join(results)}, the plots and the tables in {checkout}")
    return results[RESULTS]
