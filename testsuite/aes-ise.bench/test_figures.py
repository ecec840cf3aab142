"""docs/benchmarks.csv against the manual, the papers, the peers and the project's targets.
figures.exp checks that file against the toolchain."""

import os
import re
from dataclasses import replace
from pathlib import Path

import manual
import manual_cases
import pytest

from aes_ise_bench import papers
from aes_ise_bench.operations import MODES, OPERATIONS
from aes_ise_bench.rows import Case, read_csv

TOP = Path(os.environ["AES_ISE_TOP"])
ROWS = read_csv(TOP / manual.RESULTS)
MEASURED = {row.case: row for row in ROWS}
# A back end that a user has added need not be in the manual.
KNOWN = {row.case.backend for row in manual.saved_rows(TOP)}

# Cycles per AES-128 block on leon2.
TARGETS = {
    "sbox4s_mixcol4s": {"block": 195, "ctr": 190, "cbc-encrypt": 200, "gcm-seal": 300}
    | {"key-expansion": 215, "otf-encrypt-aligned128": 226},
    "tile": {"block": 160, "ctr": 150, "cbc-encrypt": 165, "gcm-seal": 255},
    "smixw": {"block": 115, "ctr": 110, "cbc-encrypt": 115, "gcm-seal": 220},
    "smix": {"block": 245},
    "sbox_mixcol4": {"block": 341},
    "sbox_mixcol": {"block": 460},
    "ttable": {"block": 800},
    "bitsliced": {"ctr": 2000},
}


def test_the_manual_shows_the_table() -> None:
    pages = manual.pages(TOP, manual.saved_rows(TOP))
    stale = [path.name for path, text in pages.items() if text != path.read_text()]
    assert not stale, "run: aes-ise bench --manual ."


def test_the_tables_lack_no_row() -> None:
    for via, name in {"direct": manual.RESULTS, **manual.ROUTE_RESULTS}.items():
        wanted = {case for case in manual_cases.cases(via) if case.backend in KNOWN}
        assert {row.case for row in read_csv(TOP / name)} == wanted


@pytest.mark.parametrize(
    ("backend", "work"), [(backend, work) for backend in TARGETS for work in TARGETS[backend]]
)
def test_target(backend: str, work: str) -> None:
    for operation in ("encrypt", "decrypt") if work == "block" else (work,):
        case = Case("leon2", backend, operation, hash="clmul" * (work == "gcm-seal"))
        assert MEASURED[case].cycles_per_block <= TARGETS[backend][work]


def test_aesenc_on_mips() -> None:
    assert MEASURED[Case("mips4k", "aesenc", "encrypt")].instructions <= 395
    assert MEASURED[Case("mips2way", "aesenc", "encrypt", options="--unit-count 2")].cycles <= 215


def test_smallest_encryption() -> None:
    case = Case("leon2", "sbox4s_mixcol4s", "otf-encrypt-aligned128", build="size")
    assert MEASURED[case].bytes <= 260


def test_every_block_on_leon2_is_at_least_a_trade_off() -> None:
    results = {
        (source, units, work): result
        for source, units, work, result, *_ in papers.table(MEASURED).rows
    }
    assert sum(source == "Lowell" for source, _, _ in results) == 114
    behind = [key for key, result in results.items() if result.startswith(papers.BEHIND)]
    assert all(by == "Nadehara" or re.search("CBC|key expansion", work) for by, _, work in behind)


@pytest.mark.parametrize(
    ("speed", "size", "verdict"),
    [
        ((90, 900), (100, 499), "ahead"),
        ((90, 900), (101, 499), "trade-off"),
        ((100, 500), (200, 400), "level"),
        ((90, 900), (95, 501), "behind on bytes"),
        ((101, 900), (200, 400), "behind on cycles"),
        ((101, 900), (200, 501), "behind on cycles and bytes"),
    ],
)
def test_verdicts(speed: tuple[int, int], size: tuple[int, int], verdict: str) -> None:
    figure = replace(papers.published()[0], cycles=100, bytes=500, bytes_of="all")
    builds = [
        replace(ROWS[0], cycles_per_block=c, code_bytes=b, data_bytes=0) for c, b in (speed, size)
    ]
    assert figure.verdict(builds) == verdict


def test_variations_cost_little() -> None:
    long_modes = [name for name in MODES if OPERATIONS[name].length == 4096]
    bulk = [row for row in ROWS if row.case.operation in ("encrypt", "decrypt", *long_modes)]
    bulk = [row for row in bulk if not row.case.system]
    limits = {
        "offset": (0, lambda plain: plain + 100),
        "key_bits": (128, lambda plain: 1.4 * plain),
        "cpu": ("leon2", lambda plain: 1.05 * plain),
    }
    varied = [
        (row, MEASURED[replace(row.case, **{name: usual})], limit)
        for name, (usual, limit) in limits.items()
        for row in bulk
        if row.case.cpu.startswith("leon") and getattr(row.case, name) != usual
    ]
    assert len(varied) > 100
    assert not [
        row.case
        for row, plain, limit in varied
        if row.cycles_per_block > limit(plain.cycles_per_block)
    ]


@pytest.mark.parametrize("cpu", ["leon2", "mips4k"])
def test_ahead_of_the_peers(cpu: str) -> None:
    def cycles(backend: str, operation: str, hash_name: str = "") -> int:
        return MEASURED[Case(cpu, backend, operation, hash=hash_name)].cycles

    assert cycles("bitsliced", "ghash", "nomul") <= cycles("bearssl-ct", "ghash")
    assert cycles("bitsliced", "ctr") <= cycles("bearssl-ct", "ctr")
    assert cycles("ttable", "gcm-seal", "table") <= cycles("openssl", "gcm-seal")
    assert cycles("ttable", "encrypt") <= min(cycles(p, "encrypt") for p in ("openssl", "mbedtls"))
