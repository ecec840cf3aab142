"""The cases that the manual's tables are made of."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from aes_ise_bench import catalogue, papers
from aes_ise_bench.operations import MODES, OPERATIONS
from aes_ise_bench.peers import PACKETS, PEERS
from aes_ise_bench.routes import DIRECT, PORTS, STOCK_COMPILER
from aes_ise_bench.rows import Case
from aes_ise_bench.selection import BUILDS, select

CPUS = ["leon2", "mips4k"]
MAIN = ["ttable", "bitsliced", "aesenc", "smix", "sbox_mixcol4", "sbox4s_mixcol4s", "tile"]
BULK = ["ctr", "cbc-encrypt", "cbc-decrypt", "gcm-seal"]
IN_ASSEMBLY = ["sbox4s_mixcol4s", "tile", "aesenc"]

# What docs/choosing-a-unit.md recommends, and what needs no unit. Tables crowd the cache so
# much that their size build is the faster on a short packet.
WITH_UNITS = ["smix", "sbox4s_mixcol4s", "tile"]
CHOICES = [
    ("ttable", "table", "speed"),
    ("ttable", "table", "size"),
    ("bitsliced", "nomul", "speed"),
    ("sbox", "nomul", "speed"),
    *((name, hash_name, "speed") for hash_name in ("nomul", "clmul") for name in WITH_UNITS),
]
SHORT, LONG = 64, 1500
CACHE_KIB = (8, 4, 2, 1)

PACKET_MODES = ["ctr", "cbc-encrypt", "cbc-decrypt", "gcm-seal", "gcm-open", "ccm-seal", "ccm-open"]
COLD_LENGTHS = (16, 64, 80, 256, 4096)
LATE_WORK = ["encrypt", "decrypt", "ecb-encrypt", *BULK]
BOOTLOADER = ["ctr-aligned128", "cmac-verify-aligned128"]
MASKED = [name for name, operation in OPERATIONS.items() if operation.unmasked]


def with_clmul(operation: str) -> str:
    return "clmul" if OPERATIONS[operation].hashed else ""


def late_result(backend: str, operation: str) -> tuple[Case, Case]:
    """The usual case, and the same code with every AES unit's result a cycle late."""
    usual = Case("leon2", backend, operation, hash=with_clmul(operation))
    units = ",".join(f"{unit}=2" for unit in sorted(catalogue.backends("aes")[backend].units))
    return usual, replace(usual, options=f"--unit-pipeline {units}")


def on_real_core(backend: str, operation: str, kib: int = 8, **facts: Any) -> Case:  # noqa: ANN401
    options = "" if kib == 8 else f"--icache size={kib << 10} --dcache size={kib << 10}"
    return Case("leon3", backend, operation, system="leon3-sram", options=options, **facts)


def packets(backend: str, hash_name: str, build: str) -> list[Case]:
    """GCM on a short and on a long packet, each warm and then cold."""
    return [
        on_real_core(
            backend, "gcm-seal", build=build, hash=hash_name, message_bytes=length, cold=cold
        )
        for length in (SHORT, LONG)
        for cold in (False, True)
    ]


def by_cache_size(backend: str, hash_name: str, build: str) -> list[Case]:
    """CTR, and then a short GCM packet."""
    packet = {"hash": hash_name, "message_bytes": SHORT}
    return [
        *(on_real_core(backend, "ctr", kib, build=build) for kib in CACHE_KIB),
        *(on_real_core(backend, "gcm-seal", kib, build=build, **packet) for kib in CACHE_KIB),
    ]


def from_cold(operation: str, build: str) -> list[Case]:
    case = on_real_core("sbox4s_mixcol4s", operation, 4, build=build, hash=with_clmul(operation))
    case = replace(case, options=f"--wait-states 2 {case.options}", cold=True)
    return [replace(case, message_bytes=length) for length in COLD_LENGTHS]


def _short_packets() -> Iterator[Case]:
    for length, offset in PACKETS:
        chosen = partial(select, CPUS, lengths=[length], offsets=[offset])
        yield from chosen(PACKET_MODES, ["sbox4s_mixcol4s"], hashes=["clmul"])
        yield from chosen(BULK, ["ttable"], hashes=["table"])
        yield from chosen(BULK, ["bitsliced", *PEERS], hashes=["nomul"])


def small_cache_rows() -> list[tuple[str, str, str]]:
    pairs = [("ttable", "table"), *((name, "clmul") for name in WITH_UNITS)]
    return [(*pair, build) for pair in pairs for build in BUILDS]


def cases(via: str = DIRECT) -> list[Case]:
    if via in PORTS:
        return list(select(CPUS, ["ctr", "gcm-seal"], ["sbox4s_mixcol4s"], routes=[via]))
    if via == STOCK_COMPILER:
        return list(select(CPUS, ["encrypt", "decrypt"], IN_ASSEMBLY, routes=[via]))
    blocks = ["key-expansion", "encrypt", "decrypt"]
    varied = [*MAIN, "smixw"]
    return [
        *select(CPUS, [*blocks, "otf-encrypt", "otf-encrypt-aligned128"], builds=BUILDS),
        *select(CPUS, BULK),
        *select(["leon2", "leon3"], [*blocks, "otf-encrypt", *BULK], varied, key_bits=(128, 256)),
        *select(["leon2"], BULK, varied, offsets=[1]),
        *select(["mips2way"], ["encrypt"], varied),
        *select(["mips2way"], ["encrypt"], varied, options="--unit-count 2"),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], builds=BUILDS),
        *select(["leon2"], MODES, ["sbox4s_mixcol4s"], offsets=[1]),
        *select(["leon2"], MODES, ["bitsliced"]),
        *select(CPUS, ["ghash"], hashes=catalogue.hashes(), builds=BUILDS),
        *select(CPUS, [*blocks, *BULK, "ghash"], list(PEERS)),
        *select([*CPUS, "leon3"], ["scrub"]),
        *select(CPUS, MASKED),
        *papers.cases(),
        *_short_packets(),
        *select(["leon2"], BOOTLOADER, WITH_UNITS, builds=["size"]),
        *(case for name in WITH_UNITS for work in LATE_WORK for case in late_result(name, work)),
        *(case for mode in PACKET_MODES for build in BUILDS for case in from_cold(mode, build)),
        *(case for choice in CHOICES for case in packets(*choice)),
        *(on_real_core(name, "ctr", kib=1, build=build) for name, _, build in CHOICES),
        *(case for row in small_cache_rows() for case in by_cache_size(*row)),
    ]
