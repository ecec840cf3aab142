"""The shape of a cache, as --icache and --dcache give it."""

import argparse
import re
from dataclasses import dataclass, replace

from aes_ise.errors import AesIseError

SYNTAX = "SIZE[,line=BYTES][,ways=N][,miss=CYCLES][,fill=BYTES]"
LARGEST_SIZE = 64 << 20
LARGEST_LINE = 256
LARGEST_MISS = 100_000
WORD = 4


@dataclass(frozen=True)
class Cache:
    """A miss fetches `fill` bytes.  Where `miss` is None, the model works out its cycles."""

    size: int
    line: int = 32
    ways: int = 1
    miss: int | None = None
    fill: int = 32


def _number(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,9})(?:([km])(?:i?b)?)?", text.strip().lower())
    if not match:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number; a cache is {SYNTAX}")
    return int(match[1]) << {None: 0, "k": 10, "m": 20}[match[2]]


def parse_fields(text: str) -> dict[str, int]:
    """A value without a name takes the next of size, line, ways and miss."""
    names = ["size", "line", "ways", "miss", "fill"]
    fields: dict[str, int] = {}
    for position, item in enumerate(text.split(",")):
        name, _, value = item.rpartition("=")
        name = name.strip() or (names[position] if position < len(names) else item)
        if name not in names or name in fields:
            raise argparse.ArgumentTypeError(f"unknown or repeated '{name}'; a cache is {SYNTAX}")
        fields[name] = _number(value)
    return fields


def _is_power_of_two(number: int) -> bool:
    return number.bit_count() == 1


def _fault(cache: Cache) -> str | None:
    if not _is_power_of_two(cache.line) or not WORD <= cache.line <= LARGEST_LINE:
        return f"line must be a power of two from {WORD} to {LARGEST_LINE}"
    if not _is_power_of_two(cache.fill) or not WORD <= cache.fill <= cache.line:
        return f"fill must be a power of two from {WORD} to the line's {cache.line} bytes"
    if cache.ways < 1:
        return "ways must be at least 1"
    sets, rest = divmod(cache.size, cache.line * cache.ways)
    if rest or not _is_power_of_two(sets) or cache.size > LARGEST_SIZE:
        return "size must be line times ways times a power of two, and at most 64M"
    if (cache.miss or 0) > LARGEST_MISS:
        return f"miss must be at most {LARGEST_MISS}"
    return None


def refined(cache: Cache | None, fields: dict[str, int], option: str) -> Cache:
    """The cache of a system, or else a usual one, with the fields that an option gives."""
    if not cache and "size" not in fields:
        raise AesIseError(f"{option}: the size is missing; a cache is {SYNTAX}")
    cache = cache or Cache(fields["size"])
    if cache.fill == cache.line:
        fields = {"fill": fields.get("line", cache.line)} | fields
    cache = replace(cache, **fields)
    if fault := _fault(cache):
        raise AesIseError(f"{option}: {fault}")
    return cache
