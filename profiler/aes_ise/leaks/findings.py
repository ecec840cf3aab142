"""From what the plugin noted to findings with names, lines and call stacks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from aes_ise.executables.elf import Program
from aes_ise.executables.places import Frame, Places

HEADLINES = {
    "branch": "a branch depends on the secret",
    "address": "a data address depends on the secret",
    "divide": "a divide has a secret operand",
    "multiply": "a multiply has a secret operand",
    "path": "which of the checked code runs depends on the secret",
    "residue": "secret data is left when a function returns",
}
WORD_BYTES = 4


class Site(NamedTuple):
    """For residue, `address` is the start of the function."""

    kind: str
    address: int
    callers: tuple[int, ...] = ()


class Spot(NamedTuple):
    """A register, or a word of the stack.  `writer` is 0 if no instruction put the secret there."""

    place: str
    offset: int
    writer: int


@dataclass
class Sighting:
    count: int = 0
    spots: set[Spot] = field(default_factory=set)


@dataclass(frozen=True)
class Residue:
    """On the stack, `offset` counts from the caller's stack pointer."""

    place: str
    offset: int | None
    bytes: int
    writer: Frame | None


@dataclass
class Finding:
    kind: str
    address: int
    instruction: str | None
    count: int
    stack: list[Frame]
    residue: list[Residue]
    examples: list[str]
    suppressed: bool = False


def add_sightings(sightings: dict[Site, Sighting], noted: Iterable[dict[str, Any]]) -> None:
    """A count is that of the run in which it was highest."""
    for each in noted:
        site = Site(each["kind"], each["address"], tuple(each["callers"]))
        sighting = sightings.setdefault(site, Sighting())
        sighting.count = max(sighting.count, each["count"])
        if "place" in each:
            sighting.spots.add(Spot(each["place"], each["offset"], each["writer"]))


def _residue(spots: Iterable[Spot], places: Places) -> list[Residue]:
    """Neighbouring words that one function stored are one entry."""
    entries: list[Residue] = []
    for place, offset, address in sorted(spots, key=lambda spot: (spot.place != "stack", spot)):
        writer = places.frames(address)[-1] if address else None
        last = entries[-1] if entries else None
        if (
            last
            and (place, last.offset) == ("stack", offset - last.bytes)
            and (last.writer and last.writer.function) == (writer and writer.function)
        ):
            entries[-1] = Residue(place, last.offset, last.bytes + WORD_BYTES, last.writer)
        else:
            entries.append(Residue(place, offset if place == "stack" else None, WORD_BYTES, writer))
    return entries


def findings_of(
    program: Program, sightings: dict[Site, Sighting], examples: dict[int, list[str]]
) -> list[Finding]:
    addresses = {each for site in sightings for each in (site.address, *site.callers)}
    addresses |= {spot.writer for sighting in sightings.values() for spot in sighting.spots}
    places = Places(program, addresses)
    findings = []
    for (kind, address, callers), sighting in sightings.items():
        is_residue = kind == "residue"
        own = places.frames(address)[-1:] if is_residue else places.frames(address)
        findings.append(
            Finding(
                kind,
                address,
                None if is_residue else places.assembly(address),
                sighting.count,
                own + [frame for caller in callers for frame in places.frames(caller)],
                _residue(sighting.spots, places),
                [] if is_residue else examples.get(address, []),
            )
        )
    return findings
