"""docs/benchmarks.csv against the manual, the papers, the peers and the project's targets.
figures.exp checks that file against the toolchain."""

import itertools
import os
from dataclasses import replace
from pathlib import Path

import manual
import manual_cases
import manual_tables
import pytest

from aes_ise_bench import papers
from aes_ise_bench.operations import MODES, OPERATIONS
from aes_ise_bench.peers import PACKETS
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.saved_tables import read_table

TOP = Path(os.environ["AES_ISE_TOP"])
ROWS = read_table(TOP / manual.RESULTS).rows
MEASURED = {row.case: row for row in ROWS}
# A back end that a user has added need not be in the manual.
KNOWN = {row.case.backend for row in manual.saved_rows(TOP)}

# Cycles per AES-128 block on leon2.
TARGETS = {
    "sbox4s_mixcol4s": {"block": 189, "ctr": 165, "cbc-encrypt": 200, "cbc-decrypt": 182}
    | dict.fromkeys(("gcm-seal", "gcm-open"), 240)
    | dict.fromkeys(("ecb-encrypt", "ecb-decrypt"), 175)
    | dict.fromkeys(("xts-encrypt", "xts-decrypt", "ocb-seal", "ocb-open"), 230)
    | {"key-expansion": 215, "otf-encrypt-aligned128": 226},
    "tile": {"block": 152, "ctr": 130, "cbc-encrypt": 165, "gcm-seal": 205},
    "smixw": {"block": 115, "ctr": 110, "cbc-encrypt": 115, "gcm-seal": 220},
    "smix": {"block": 227, "ctr": 200},
    "sbox_mixcol4": {"block": 341},
    "sbox_mixcol": {"block": 460},
    "ttable": {"block": 722, "ctr": 640},
    "bitsliced": {"ctr": 2000},
}
# The most cycles for a packet with sbox4s,mixcol4s,clmul, by its mode, length and offset.
PACKET_TARGETS = {
    ("gcm", 64, 0): 1600,
    ("gcm", 64, 2): 1900,
    ("gcm", 1115, 2): 20500,
    ("ccm", 64, 0): 2800,
}
GCM_KEY_BYTES = 428


def ours(operation: str, **facts: object) -> Row:
    hash_name = manual_cases.with_clmul(operation)
    return MEASURED[Case("leon2", "sbox4s_mixcol4s", operation, hash=hash_name, **facts)]


def test_the_manual_shows_the_table() -> None:
    pages = manual.pages(TOP, manual.saved_rows(TOP))
    stale = [path.name for path, text in pages.items() if text != path.read_text()]
    assert not stale, "run: aes-ise bench --manual ."


def test_the_tables_lack_no_row() -> None:
    for via, name in {"direct": manual.RESULTS, **manual.ROUTE_RESULTS}.items():
        wanted = {case for case in manual_cases.cases(via) if case.backend in KNOWN}
        assert {row.case for row in read_table(TOP / name).rows} == wanted


@pytest.mark.parametrize(
    ("backend", "work"), [(backend, work) for backend in TARGETS for work in TARGETS[backend]]
)
def test_target(backend: str, work: str) -> None:
    for operation in ("encrypt", "decrypt") if work == "block" else (work,):
        case = Case("leon2", backend, operation, hash=manual_cases.with_clmul(operation))
        assert MEASURED[case].cycles_per_block <= TARGETS[backend][work]


@pytest.mark.parametrize("direction", ["seal", "open"])
@pytest.mark.parametrize("packet", PACKET_TARGETS)
def test_packet_target(packet: tuple[str, int, int], direction: str) -> None:
    mode, length, offset = packet
    row = ours(f"{mode}-{direction}", message_bytes=length, offset=offset)
    assert row.cycles <= PACKET_TARGETS[packet]
    assert mode != "gcm" or row.ram_bytes - GCM_KEY_BYTES <= 640


def test_unaligned_ctr() -> None:
    assert ours("ctr", offset=1).cycles_per_block <= ours("ctr").cycles_per_block + 30


def test_key_expansion_of_the_size_build() -> None:
    assert ours("key-expansion", build="size").cycles <= 600


@pytest.mark.parametrize("mode", manual_cases.PACKET_MODES)
def test_the_speed_build_from_cold(mode: str) -> None:
    builds = (manual_cases.from_cold(mode, build) for build in ("speed", "size"))
    for speed, size in zip(*builds, strict=True):
        allowed = 1.1 if speed.message_bytes < 256 else 1
        assert MEASURED[speed].cycles < allowed * MEASURED[size].cycles, speed


@pytest.mark.parametrize("backend", manual_cases.WITH_UNITS)
def test_late_results_cost_little(backend: str) -> None:
    for work in manual_cases.LATE_WORK:
        usual, late = (MEASURED[case] for case in manual_cases.late_result(backend, work))
        assert late.cycles <= (1.03 if work in MODES else 1.08) * usual.cycles, work


def test_aesenc_on_mips() -> None:
    assert MEASURED[Case("mips4k", "aesenc", "encrypt")].instructions <= 395
    assert MEASURED[Case("mips2way", "aesenc", "encrypt", options="--unit-count 2")].cycles <= 215


@pytest.mark.parametrize("operation", ["masked-encrypt", "masked-decrypt"])
def test_masked_aes(operation: str) -> None:
    row = MEASURED[Case("leon2", "sbox4_mixcol4", operation)]
    assert row.cycles <= 2200 and not row.constant_time


def test_smallest_encryption() -> None:
    case = Case("leon2", "sbox4s_mixcol4s", "otf-encrypt-aligned128", build="size")
    assert MEASURED[case].bytes <= 260


def test_one_build_wins_every_row_on_leon2() -> None:
    results = {
        (source, units, work): result
        for source, units, work, result, *_ in papers.table(MEASURED).rows
    }
    assert sum(source == "Lowell" for source, _, _ in results) == 114
    won = {papers.AHEAD, papers.LEVEL}
    assert {by for (by, *_), result in results.items() if result not in won} == {
        "Nadehara",
        "Bertoni",
    }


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
    bulk = [row for row in bulk if row.case.message_bytes == OPERATIONS[row.case.operation].length]
    limits = {
        "offset": (0, lambda plain: plain + 100),
        # Fourteen rounds against ten, or twelve against eight where a counter saves two.
        "key_bits": (128, lambda plain: 1.5 * plain),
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


@pytest.mark.parametrize("cpu", ["leon2", "mips4k"])
@pytest.mark.parametrize(("backend", "hash_name"), [("ttable", "table"), ("bitsliced", "nomul")])
def test_ahead_of_the_peers_on_packets(cpu: str, backend: str, hash_name: str) -> None:
    for mode, (length, offset) in itertools.product(manual_cases.BULK, PACKETS):
        if length in OPERATIONS[mode].lengths:
            facts = {"hash": hash_name * OPERATIONS[mode].hashed, "message_bytes": length}
            case = Case(cpu, backend, mode, offset=offset, **facts)
            assert MEASURED[case].cycles < manual_tables.best_peer(MEASURED, case), case
