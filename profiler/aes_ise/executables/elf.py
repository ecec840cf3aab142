"""What the commands need from an executable, and why one cannot be run.

It unpacks the tables itself: pyelftools takes longer over them than most programs take to run.
"""

import copy
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aes_ise.errors import AesIseError
from aes_ise.executables.symbols import UNKNOWN_CODE, RawSymbol, Symbols
from aes_ise.profiling.results import Sizes

EM_SPARC, EM_MIPS = 2, 8
OTHER_MACHINES = {
    3: "x86",
    18: "SPARC V8+",
    20: "PowerPC",
    21: "PowerPC",
    40: "Arm",
    43: "SPARC V9",
    62: "x86-64",
    183: "AArch64",
    243: "RISC-V",
}
ET_REL, ET_EXEC, ET_DYN = 1, 2, 3
PT_LOAD, PT_INTERP, PT_NOTE = 1, 3, 4
SHT_SYMTAB, SHT_NOTE, SHT_NOBITS, SHT_DYNSYM, SHT_MIPS_ABIFLAGS = 2, 7, 8, 11, 0x7000002A
SHF_WRITE, SHF_ALLOC, SHF_EXECINSTR = 1, 2, 4
EF_MIPS_N32, EF_MIPS_COMPRESSED, EF_MIPS_ARCH_32R6 = 0x20, 0x06000000, 9
EF_MIPS_NAN2008 = 0x400
# The bits of .MIPS.abiflags for the extensions that only some of QEMU's CPUs have.
MIPS_EXTENSIONS = {"dsp": 0x3, "eva": 0x4, "mt": 0x40, "msa": 0x200, "micromips": 0x800}
BOARD_NOTE = (b"aes-ise\0", 1)
STACK_LIMIT = b"__stack_limit\0"


class Section(NamedTuple):
    name_offset: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int


class Segment(NamedTuple):
    kind: int
    offset: int
    address: int
    physical_address: int
    file_size: int
    memory_size: int


class Program:
    """A 32-bit SPARC or MIPS executable, or a shared library."""

    def __init__(self, path: Path, image: bytes, bias: int = 0, with_symbols: bool = True) -> None:
        """`bias` is what the loader has added to the file's addresses."""
        self.path, self.image, self.bias = path, image, bias
        self.main = self
        self.sysroot: Path | None = None
        if image[:4] != b"\x7fELF":
            raise self._refusal("is not an ELF file")
        try:
            self._read_tables()
            self.symbols = Symbols(list(self._raw_symbols()) if with_symbols else [])
        except (struct.error, IndexError, ValueError):
            raise self._refusal("is truncated or damaged") from None

    def _read_tables(self) -> None:
        self.is_big_endian = self.image[5] == 2
        kind, machine = self._unpack("2H", 0x10)
        self.arch = self._arch_of(machine)
        self.entry, first_segment, first_section, flags = self._unpack("4I", 0x18)
        segment_size, segments, section_size, sections = self._unpack("4H", 0x2A)
        self._segments = [
            Segment(*self._unpack("6I", first_segment + i * segment_size)) for i in range(segments)
        ]
        self._sections = [
            Section(*self._unpack("7I", first_section + i * section_size)) for i in range(sections)
        ]
        self._check_runnable(kind, flags)
        self.has_compressed_code = self.arch == "mips" and bool(flags & EF_MIPS_COMPRESSED)
        self.needs = self._mips_needs(flags) if self.arch == "mips" else set()
        self.board = self._board()
        self.stack_limit: int | None = None
        named = (self._string(each.offset) for each in self._segments if each.kind == PT_INTERP)
        self.interpreter = next(named, None)
        self.is_dynamic = kind == ET_DYN or self.interpreter is not None
        loaded = [each for each in self._segments if each.kind == PT_LOAD]
        start = min(each.address for each in loaded)
        end = max(each.address + each.memory_size for each in loaded)
        self.addresses = range(self.bias + start, self.bias + end)
        self.sizes = self._sizes()

    def _refusal(self, reason: str) -> AesIseError:
        return AesIseError(f"{self.path} {reason}")

    def _unpack(self, layout: str, offset: int) -> tuple[int, ...]:
        return struct.unpack_from((">" if self.is_big_endian else "<") + layout, self.image, offset)

    def _arch_of(self, machine: int) -> str:
        if machine in (EM_SPARC, EM_MIPS) and self.image[4] == 1:
            return "sparc" if machine == EM_SPARC else "mips"
        name = OTHER_MACHINES.get(machine, f"ELF machine {machine}")
        if machine == EM_MIPS:
            name = "64-bit MIPS"
        raise self._refusal(f"is for {name}, not for 32-bit SPARC or MIPS")

    def _check_runnable(self, kind: int, flags: int) -> None:
        if kind == ET_REL:
            raise self._refusal("is an object file; link it first")
        loaded = [each for each in self._segments if each.kind == PT_LOAD]
        if kind not in (ET_EXEC, ET_DYN) or not loaded:
            raise self._refusal("is not an executable")
        if any(
            each.file_size and each.offset + each.file_size > len(self.image) for each in loaded
        ):
            raise self._refusal("is truncated or damaged")
        if self.arch == "mips" and (flags & EF_MIPS_N32 or flags >> 28 >= EF_MIPS_ARCH_32R6):
            raise self._refusal("is for MIPS release 6 or the n32 ABI, not for MIPS32r2 and o32")

    def _mips_needs(self, flags: int) -> set[str]:
        """What the program asks of its CPU beyond MIPS32r2 with an FPU."""
        needs = {"nan2008"} if flags & EF_MIPS_NAN2008 else set()
        for section in self._sections:
            if section.kind == SHT_MIPS_ABIFLAGS:
                (extensions,) = self._unpack("I", section.offset + 12)
                needs |= {name for name, bits in MIPS_EXTENSIONS.items() if extensions & bits}
        return needs

    def _board(self) -> str | None:
        """The QEMU machine that a bare-metal image names in its note."""
        areas = [(each.offset, each.size) for each in self._sections if each.kind == SHT_NOTE]
        areas += [(each.offset, each.file_size) for each in self._segments if each.kind == PT_NOTE]
        for start, size in areas:
            offset = start
            while offset < start + size:
                owner_size, text_size, kind = self._unpack("3I", offset)
                owner = offset + 12
                text = owner + (owner_size + 3 & ~3)
                if (self.image[owner : owner + owner_size], kind) == BOARD_NOTE:
                    return self._string(text)
                offset = text + (text_size + 3 & ~3)
        return None

    def _string(self, offset: int) -> str:
        return self.image[offset : self.image.index(0, offset)].decode(errors="replace")

    def _raw_symbols(self) -> Iterator[RawSymbol]:
        for table in self._sections:
            if table.kind not in (SHT_SYMTAB, SHT_DYNSYM):
                continue
            names = self._sections[table.link].offset
            for offset in range(table.offset, table.offset + table.size, 16):
                name, address, size, info, _, index = self._unpack("3I2BH", offset)
                if self.board and self.image.startswith(STACK_LIMIT, names + name):
                    self.stack_limit = address
                if index >= len(self._sections) or not self._sections[index].flags & SHF_ALLOC:
                    continue
                home = self._sections[index]
                if name and home.address <= address < home.address + home.size:
                    yield RawSymbol(
                        self._string(names + name),
                        self.bias + address,
                        size,
                        kind=info & 15,
                        is_local=info >> 4 == 0,
                        in_code=bool(home.flags & SHF_EXECINSTR),
                        section_end=self.bias + home.address + home.size,
                    )

    def _sizes(self) -> Sizes:
        code = read_only = data = bss = 0
        for section in self._sections:
            if not section.flags & SHF_ALLOC:
                continue
            if section.kind == SHT_NOBITS:
                bss += section.size
            elif section.flags & SHF_EXECINSTR:
                code += section.size
            elif section.flags & SHF_WRITE:
                data += section.size
            else:
                read_only += section.size
        return Sizes(code, read_only, data, bss)

    def file_offset(self, address: int, size: int) -> int | None:
        """Where the first value of some memory lies in the file, if it has one."""
        for each in self._segments:
            if each.kind == PT_LOAD and 0 <= address - each.address <= each.file_size - size:
                return each.offset + address - each.address
        return None

    def load_address(self, address: int) -> int:
        """Where a loader puts the first value of some memory, which in a ROM layout is in ROM."""
        for each in self._segments:
            if each.kind == PT_LOAD and 0 <= address - each.address < each.file_size:
                return each.physical_address + address - each.address
        return address

    def address_of(self, offset: int) -> int | None:
        """Where a byte of the file lies in memory."""
        for each in self._segments:
            if each.kind == PT_LOAD and 0 <= offset - each.offset < each.file_size:
                return self.bias + each.address + offset - each.offset
        return None

    def file_at(self, address: int) -> "Program | None":
        """The file that an address of the running program belongs to."""
        return self

    def libraries(self) -> list[Path]:
        """Those that it has been seen to load."""
        return []

    def is_main(self, file: "Program") -> bool:
        return file is self or file.path == self.main.path

    def name_of_unknown_code(self, address: int) -> str:
        file = self.file_at(address)
        return f"[{file.path.name}]" if file and self.is_dynamic else UNKNOWN_CODE

    def run_from(self, path: Path) -> "Program":
        """The same program, started from a copy that differs only in its data."""
        twin = copy.copy(self)
        twin.path = path
        return twin
