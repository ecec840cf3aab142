"""Finds the first difference between two address traces.  plugin/trace.h has the format."""

import struct
from enum import IntEnum
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

RECORD = struct.Struct("=2I")
CHUNK_BYTES = RECORD.size << 14


class Event(IntEnum):
    ACCESS = 0
    UNTAKEN = 1
    TAKEN = 2
    PUBLISHED = 3


class Record(NamedTuple):
    """`address` is that of the data, the one that control went to, or what was made public."""

    instruction: int
    event: Event
    address: int


class Difference(NamedTuple):
    """A record is None where its trace has ended."""

    first: Record | None
    second: Record | None


def _record(words: tuple[int, ...] | None) -> Record | None:
    return Record(words[0] & ~3, Event(words[0] & 3), words[1]) if words else None


def first_difference(first: Path, second: Path) -> Difference | None:
    with first.open("rb") as left, second.open("rb") as right:
        while True:
            chunks = left.read(CHUNK_BYTES), right.read(CHUNK_BYTES)
            if chunks[0] != chunks[1]:
                pairs = zip_longest(*map(RECORD.iter_unpack, chunks))
                one, other = next(pair for pair in pairs if pair[0] != pair[1])
                return Difference(_record(one), _record(other))
            if not chunks[0]:
                return None
