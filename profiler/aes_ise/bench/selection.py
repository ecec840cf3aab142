"""From filters to the cases that exist."""

import itertools
from collections.abc import Iterator, Sequence

from aes_ise.bench import catalogue
from aes_ise.bench.operations import OPERATIONS
from aes_ise.bench.peers import PEERS
from aes_ise.bench.rows import Case
from aes_ise.models import MODELS

BUILDS = ("speed", "size")


def select(
    cpus: Sequence[str],
    operations: Sequence[str],
    backends: Sequence[str] | None = None,
    *,
    key_bits: Sequence[int] = (128,),
    builds: Sequence[str] = ("speed",),
    hashes: Sequence[str] = ("nomul", "clmul"),
    offsets: Sequence[int] = (0,),
    units: Sequence[frozenset[str]] = (),
) -> Iterator[Case]:
    """`backends` may name peers, and is by default all of ours.  With `units`, only what runs on
    one of those sets is kept."""

    def fits(needed: frozenset[str]) -> bool:
        return not units or any(needed <= each for each in units)

    for cpu, name, offset in itertools.product(cpus, operations, offsets):
        operation = OPERATIONS[name]
        ours = catalogue.backends(operation.cipher)
        if offset and operation.needs_alignment:
            continue
        is_aes = operation.cipher == "aes"
        for bits, backend in itertools.product(operation.key_bits, backends or ours):
            if is_aes and bits not in key_bits:
                continue
            if backend in PEERS:
                if name in PEERS[backend].operations and MODELS[cpu].arch in PEERS[backend].archs:
                    yield Case(cpu, backend, name, bits, offset=offset)
                continue
            # The hash alone is the same on every back end.
            if backend not in ours or (name == "ghash" and backend != "bitsliced"):
                continue
            for build, hash_name in itertools.product(builds, hashes if operation.hashed else [""]):
                extra = {"clmul"} if hash_name == "clmul" else set()
                has_build = build == "speed" or is_aes
                if has_build and fits(ours[backend].units | extra):
                    yield Case(cpu, backend, name, bits, build, hash_name, offset)
