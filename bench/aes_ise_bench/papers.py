"""The published figures beside ours."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass

from aes_ise_bench.jobs import data_file
from aes_ise_bench.operations import OPERATIONS
from aes_ise_bench.rows import Case, Row
from aes_ise_bench.selection import BUILDS
from aes_ise_bench.tables import Cell, Table

REMARKS = {
    "ratio": "The paper gives a ratio to its baseline, and the figure is worked out from it.",
    "quoted": "Tillich's figure as Lowell quotes it, from a slower build than Tillich's best.",
    "layout": "We have one back end for these units, whatever layout or alias the paper used.",
    "two-way": "Their CPU is an assumed two-way superscalar, and mips2way is our reading of it."
    " With aesenc they count 340 instructions, 36 a round, which leaves 16 for all but nine rounds;"
    " we count the last round, the loads and stores, the alignment check and the return too.",
    "arm": "They measured an ARM and give only a speed-up; ours is on leon2, against compact.",
}
METHOD = (
    "Each of our cells is cycles / bytes. The papers' AES code takes only 128-bit keys and aligned"
    " words, so the first two use the aligned128 entry points, which do the same; the general ones"
    " take any key size and alignment, and a general speed build also links its CBC and CTR loops."
    " Bytes are code and tables. We take Tillich's to include key expansion and Lowell's not to,"
    " and count ours alike, except that the general entry points always include it. CBC is per"
    " block of a 4 KiB message. Our cycles are modelled with warm caches, and leave out the caller."
)


@dataclass(frozen=True)
class Published:
    source: str
    their_cpu: str
    units: str
    work: str
    cycles: int | None
    bytes: int | None
    speedup: float | None
    cpu: str
    backend: str
    operation: str
    bytes_of: str
    """'all' with key expansion, 'call' without."""
    remark: str

    def cases(self) -> list[Case | None]:
        """The speed and size builds of the nearest entry point, then of the general one."""
        operation, restricted = OPERATIONS[self.operation], f"{self.operation}-aligned128"
        names = [restricted, self.operation] if restricted in OPERATIONS else [self.operation, ""]
        return [
            Case(self.cpu, self.backend, name, operation.key_bits[0], build)
            if name and (build == "speed" or operation.cipher == "aes")
            else None
            for name in names
            for build in BUILDS
        ]

    def our_bytes(self, row: Row) -> int:
        without_keys = self.bytes_of == "call" and row.case.operation.endswith("aligned128")
        return row.call_bytes if without_keys else row.bytes

    def verdict(self, speed: Row, size: Row | None) -> str:
        if self.speedup:
            return f"{speed.speedup:.1f}x against their {self.speedup}x"

        def is_fast(row: Row) -> bool:
            return self.cycles is None or row.cycles_per_block <= self.cycles

        def is_small(row: Row) -> bool:
            return self.bytes is None or self.our_bytes(row) <= self.bytes

        behind = ["cycles"] * (not is_fast(speed)) + ["bytes"] * (not is_small(size or speed))
        if behind:
            return "behind on " + " and ".join(behind)
        winners = [r.case.build for r in (speed, size) if r and is_fast(r) and is_small(r)]
        if self.cycles and self.bytes and winners:
            return f"ahead; both in the {winners[-1]} build"
        return "ahead"


def published() -> list[Published]:
    with data_file("papers.tsv").open() as file:
        return [
            Published(
                *(r["source"], r["their_cpu"], r["units"], r["work"]),
                int(r["cycles"]) if r["cycles"] else None,
                int(r["bytes"]) if r["bytes"] else None,
                float(r["speedup"]) if r["speedup"] else None,
                *(r["cpu"], r["backend"], r["operation"], r["bytes_of"], r["remark"]),
            )
            for r in csv.DictReader(file, delimiter="\t")
        ]


def cases() -> Iterator[Case]:
    return (case for figure in published() for case in figure.cases() if case)


def table(measured: dict[Case, Row]) -> Table:
    """Has the figures whose cases were measured."""
    header = ["source", "units", "work", "their cycles", "their bytes", "speed build", "size build"]
    result = Table("The papers", [*header, "general, speed", "general, size", "result", "note"])
    remarks: list[str] = []
    for figure in published():
        ours = [measured.get(case) if case else None for case in figure.cases()]
        if not ours[0]:
            continue
        if figure.remark and figure.remark not in remarks:
            remarks.append(figure.remark)
        cells: list[Cell] = [
            f"{round(row.cycles_per_block):,} / {figure.our_bytes(row):,}" if row else ""
            for row in ours
        ]
        result.rows.append(
            [
                *(figure.source, figure.units, figure.work, figure.cycles, figure.bytes, *cells),
                figure.verdict(ours[0], ours[1]),
                str(remarks.index(figure.remark) + 1) if figure.remark else "",
            ]
        )
    numbered = "\n".join(f"{i + 1}. {REMARKS[name]}" for i, name in enumerate(remarks))
    result.notes = [METHOD, numbered]
    return result
