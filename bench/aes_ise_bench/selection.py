"""From filters to the cases that exist."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aes_ise.timing.models import MODELS
from aes_ise_bench import catalogue
from aes_ise_bench.operations import MOST_BYTES, OPERATIONS, Operation
from aes_ise_bench.peers import PEERS
from aes_ise_bench.routes import DIRECT, PORTS, ROUTES, STOCK
from aes_ise_bench.rows import USUAL, Case

BUILDS = ("speed", "size")
OFFSETS = range(4)


def units_of(case: Case) -> frozenset[str]:
    """Peers, and a ported library's own AES, need none."""
    backend = catalogue.backends(OPERATIONS[case.operation].cipher).get(case.backend)
    if not backend:
        return frozenset()
    return backend.units.union(catalogue.ghash(case.hash, case.build).units if case.hash else ())


def peer_has(name: str, cpu: str, operation: str) -> bool:
    peer = PEERS.get(name)
    return peer is not None and operation in peer.operations and MODELS[cpu].arch in peer.archs


def _lengths_of(operation: Operation, wanted: Sequence[int]) -> list[int]:
    if operation.lengths is None:
        return [USUAL]
    return [length for length in wanted if length == USUAL or length in operation.lengths]


def _usual_hashes(backend: catalogue.Backend, via: str) -> list[str]:
    """A back end that looks up tables has nothing to lose by a hash that does."""
    by_table = ["table"] if not backend.constant_time and via not in PORTS else []
    return by_table + catalogue.hashes(constant_time_only=True)


def select(
    cpus: Sequence[str],
    operations: Sequence[str],
    backends: Sequence[str] | None = None,
    *,
    key_bits: Sequence[int] = (128,),
    builds: Sequence[str] = ("speed",),
    hashes: Sequence[str] = (),
    offsets: Sequence[int] = (0,),
    units: Sequence[frozenset[str]] = (),
    routes: Sequence[str] = (DIRECT,),
    lengths: Sequence[int] = (USUAL,),
    aad_bytes: int = USUAL,
    system: str = "",
    options: str = "",
    cold: bool = False,
) -> Iterator[Case]:
    """`backends` may name peers, and is by default all of ours.  With `units`, only what runs on
    one of those sets is kept.  A length is left out for a mode that cannot take it."""

    def fits(needed: frozenset[str]) -> bool:
        return not units or any(needed <= each for each in units)

    for via, cpu, name, offset in itertools.product(routes, cpus, operations, offsets):
        operation = OPERATIONS[name]
        ours = catalogue.backends(operation.cipher)
        is_aes = operation.cipher == "aes"
        is_usual = is_aes and not operation.only_on
        has_route = name in PORTS[via].operations if via in PORTS else is_usual or via == DIRECT
        if not has_route or (offset and operation.needs_alignment):
            continue
        stock = [STOCK] if via in PORTS else []
        aad = aad_bytes if operation.takes_aad else 0
        for length, bits, backend in itertools.product(
            _lengths_of(operation, lengths), operation.key_bits, [*stock, *(backends or ours)]
        ):
            if is_aes and bits not in key_bits:
                continue
            plain = Case(
                cpu,
                backend,
                name,
                bits,
                "speed",
                "",
                offset,
                via,
                length,
                aad,
                system,
                options,
                cold,
            )
            if backend in stock or (via == DIRECT and peer_has(backend, cpu, name)):
                yield plain
            # The hash alone is the same on every back end.
            if backend not in ours or (name == "ghash" and backend != "bitsliced"):
                continue
            if operation.only_on:
                if backend in operation.only_on and "speed" in builds and fits(units_of(plain)):
                    yield plain
                continue
            paired = (hashes or _usual_hashes(ours[backend], via)) if operation.hashed else [""]
            for build, hash_name in itertools.product(builds, paired):
                case = replace(plain, build=build, hash=hash_name)
                if (build == "speed" or is_aes) and fits(units_of(case)):
                    yield case


def exists(case: Case) -> bool:
    """Whether a case from a saved table can be measured."""
    if not (case.cpu in MODELS and case.operation in OPERATIONS and case.via in ROUTES):
        return False
    if case.build not in BUILDS or case.offset not in OFFSETS:
        return False
    return replace(case, hardware="") in select(
        [case.cpu],
        [case.operation],
        [case.backend],
        key_bits=[case.key_bits],
        builds=[case.build],
        hashes=catalogue.hashes(),
        offsets=[case.offset],
        routes=[case.via],
        lengths=[case.message_bytes],
        aad_bytes=min(max(case.aad_bytes, 0), MOST_BYTES),
        system=case.system,
        options=case.options,
        cold=case.cold,
    )
