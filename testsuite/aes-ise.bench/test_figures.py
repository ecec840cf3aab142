"""docs/benchmarks.csv against the manual, the papers, the peers and the project's targets.
figures.exp checks that file against the toolchain."""

import os
from dataclasses import replace
from pathlib import Path

import manual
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
        wanted = {case for case in manual.cases(via) if case.backend in KNOWN}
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
    assert MEASURED[Case("mips2way", "aesenc", "encrypt")].cycles <= 215


def test_smallest_encryption() -> None:
    case = Case("leon2", "sbox4s_mixcol4s", "otf-encrypt-aligned128", build="size")
    assert MEASURED[case].bytes <= 260


def test_every_leon2_figure_is_met() -> None:
    figures = [f for f in papers.published() if f.their_cpu == "LEON2"]
    assert len(figures) > 30
    for figure in figures:
        speed, size, *_ = (MEASURED[case] if case else None for case in figure.cases())
        assert speed.cycles_per_block <= figure.cycles if figure.cycles else True, figure
        assert figure.our_bytes(size) <= figure.bytes if figure.bytes else True, figure


def test_variations_cost_little() -> None:
    long_modes = [name for name in MODES if OPERATIONS[name].length == 4096]
    bulk = [row for row in ROWS if row.case.operation in ("encrypt", "decrypt", *long_modes)]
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
    assert cycles("ttable", "gcm-seal", "nomul") <= cycles("openssl", "gcm-seal")
    assert cycles("ttable", "encrypt") <= min(cycles(p, "encrypt") for p in ("openssl", "mbedtls"))
