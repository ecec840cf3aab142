"""The bytes that the linker keeps for some of a program's functions."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile

from aes_ise_bench.jobs import Settings, data_file


@dataclass(frozen=True)
class Footprint:
    code: int
    read_only: int
    writable: int


def footprint(settings: Settings, arch: str, sections: Path, roots: Iterable[str]) -> Footprint:
    """What the symbols `roots` need from the object `sections`, less the harness."""
    kept = sections.with_name("kept.o")
    options = ["-r", "-S", "--gc-sections", *(f"--require-defined={root}" for root in roots)]
    settings.ld(arch, *options, "-T", data_file("footprint.ld"), sections, "-o", kept)
    with kept.open("rb") as file:
        sections_kept = ELFFile(file).iter_sections()  # type: ignore[no-untyped-call]
        sizes = {section.name: section["sh_size"] for section in sections_kept}
    return Footprint(*(sizes.get(name, 0) for name in (".code", ".read_only", ".writable")))
