"""The figures in the README and docs/.  A page asks for a table with two marker lines:

<!-- aes-ise bench: NAME -->
<!-- end -->
"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from aes_ise.bench import catalogue, papers, plots, tables
from aes_ise.bench.operations import HASHES, MODES, OPERATIONS
from aes_ise.bench.peers import PEERS
from aes_ise.bench.rows import Case, Row, write_csv
from aes_ise.bench.selection import BUILDS, select
from aes_ise.bench.tables import Cell, Table
from aes_ise.errors import AesIseError

RESULTS = "docs/benchmarks.csv"
MARKED = re.compile(r"(<!-- aes-ise bench: ([\w-]+) -->\n).*?(<!-- end -->)", re.S)
MAIN = ["smixw", "tile", "sbox4s_mixcol4s", "sbox_mixcol4", "aesenc", "ttable", "bitsliced"]
BULK = ["ctr", "cbc-encrypt", "cbc-decrypt", "gcm-seal"]

Measured = dict[Case, Row]


def cases(checkout: Path) -> list[Case]:
    if not (checkout / "docs/benchmarks.md").is_file():
        raise AesIseError(f"{checkout} is not a checkout of aes-ise: it has no docs/benchmarks.md")
    both, blocks = ["leon2", "mips4k"], ["key-expansion", "encrypt", "decrypt"]
    return [
        *select(both, [*blocks, "otf-encrypt", "otf-encrypt-aligned128"], builds=BUILDS),
        *select(both, BULK),
        *select(["leon2", "leon3"], [*blocks, "otf-encrypt", *BULK], MAIN, key_bits=(128, 256)),
        *select(["leon2"], BULK, MAIN, offsets=[1]),
        *select(["mips2way"], ["encrypt"], MAIN),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], builds=BUILDS),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], offsets=[1]),
        *select(["leon2"], MODES, ["bitsliced"]),
        *select(both, ["ghash"], hashes=HASHES, builds=BUILDS),
        *select(both, [*blocks, *BULK, "ghash"], list(PEERS)),
        *papers.cases(),
    ]


def _cycles(measured: Measured, case: Case) -> int | None:
    return round(measured[case].cycles_per_block) if case in measured else None


def _named(backend: str) -> str:
    units = catalogue.backends("aes")[backend].units
    without = {"bitsliced": "none, constant-time", "ttable": "none, T-tables"}
    return catalogue.unit_list(units) if units else without.get(backend, f"none, {backend}")


def _headline(measured: Measured) -> Table:
    header = ["units", "gates", "block", "CTR", "GCM", "GCM with clmul", "smallest, bytes"]
    header += ["AES-256-GCM, leon3", "with clmul", "block, mips4k"]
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
    table = Table("", [*header, "encrypt", "decrypt", "CTR", "size build: encrypt", "its bytes"])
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
    columns = [(cpu, op) for cpu in ("leon2", "mips4k") for op in ("encrypt", "decrypt")]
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
    header = ["operation", "message, bytes", "sbox4s,mixcol4s", "unaligned", "its size build"]
    table = Table("", [*header, "with bytes", "no units"])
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
    for name in reversed(HASHES):
        for build in BUILDS[:1] if name == "mul" else BUILDS:
            cases = [Case(cpu, "bitsliced", "ghash", 128, build, name) for cpu in table.header[1:]]
            label = f"`{name}_small`" if build == "size" else f"`{name}`"
            table.rows.append([label, *(_cycles(measured, case) for case in cases)])
    return table


def _peers(measured: Measured) -> Table:
    operations = ["key-expansion", "encrypt", "decrypt", *BULK, "ghash"]
    table = Table("", ["model", "library", "constant-time", *operations])
    for cpu in ("leon2", "mips4k"):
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


def write(checkout: Path, rows: list[Row]) -> None:
    for path, text in pages(checkout, rows).items():
        path.write_text(text)
    with (checkout / RESULTS).open("w") as file:
        write_csv([row.flattened() for row in rows], file)
    blocks = [row for row in rows if row.case.cpu == "leon2" and row.case.key_bits == 128]
    blocks = [row for row in blocks if row.case.operation == "encrypt"]
    for name, by_area in (("cycles-bytes", False), ("cycles-area", True)):
        ours = [row for row in blocks if not (by_area and row.flags)]
        plots.plot(checkout / f"docs/{name}.svg", tables.panels(ours, by_area), by_area, "cycles")
    print(f"Wrote {RESULTS}, the plots and the tables in {checkout}")
