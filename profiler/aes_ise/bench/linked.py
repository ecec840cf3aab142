"""The bytes that the linker keeps for a given set of functions.

One program holds many operations, and a link for each would take longer than measuring them.
So this follows relocations from section to section, which is what `ld --gc-sections` does.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.enums import ENUM_SH_TYPE_BASE as SECTION_TYPE

HARNESS_MARK = ".bench_"
RELOCATION_TYPES = (SECTION_TYPE["SHT_REL"], SECTION_TYPE["SHT_RELA"])


@dataclass(frozen=True)
class Footprint:
    code: int
    read_only: int
    writable: int


@dataclass(frozen=True)
class _Section:
    name_offset: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class SectionGraph:
    """Reads the output of `ld -r --unique=*`, in which every input section is still its own.

    It unpacks the tables itself: pyelftools takes longer over them than the emulator runs.
    """

    def __init__(self, path: Path) -> None:
        self._image = path.read_bytes()
        self._order = ">" if self._image[5] == 2 else "<"
        (first_header,) = struct.unpack_from(self._order + "I", self._image, 0x20)
        size, count, names = struct.unpack_from(self._order + "3H", self._image, 0x2E)
        self._sections = [
            _Section(*struct.unpack_from(self._order + "10I", self._image, first_header + i * size))
            for i in range(count)
        ]
        self._names = [self._string(names, each.name_offset) for each in self._sections]

        table = next(each for each in self._sections if each.kind == SECTION_TYPE["SHT_SYMTAB"])
        symbols = self._entries(table, "I10xH")
        self._home = {self._string(table.link, name): home for name, home in symbols}
        self._uses = {
            each.info: {symbols[info >> 8][1] for _, info in self._entries(each, "2I")}
            for each in self._sections
            if each.kind in RELOCATION_TYPES
        }

    def _string(self, table: int, offset: int) -> str:
        start = self._sections[table].offset + offset
        return self._image[start : self._image.index(0, start)].decode()

    def _entries(self, section: _Section, layout: str) -> list[tuple[int, ...]]:
        unpack = struct.Struct(self._order + layout).unpack_from
        starts = range(section.offset, section.offset + section.size, section.entry_size)
        return [unpack(self._image, start) for start in starts]

    def defines(self, symbol: str) -> bool:
        return bool(self._home.get(symbol))

    def footprint(self, roots: Iterable[str]) -> Footprint:
        """What the symbols `roots` need, less the harness."""
        kept: set[int] = set()
        pending = {self._home[root] for root in roots}
        while pending:
            index = pending.pop()
            kept.add(index)
            pending |= self._uses.get(index, set()) - kept

        code = read_only = writable = 0
        for index in kept:
            if index >= len(self._sections) or HARNESS_MARK in self._names[index]:
                continue
            section = self._sections[index]
            if section.flags & SH_FLAGS.SHF_EXECINSTR:
                code += section.size
            elif section.flags & SH_FLAGS.SHF_WRITE:
                writable += section.size
            elif section.flags & SH_FLAGS.SHF_ALLOC:
                read_only += section.size
        return Footprint(code, read_only, writable)
