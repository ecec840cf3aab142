"""The published figures beside ours."""

import csv
from collections import Counter, defaultdict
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
    "layout": "Our back end for these units has another layout or alias than the paper's.",
    "columns": "Of our back ends with no unit it is ttable that keeps its keys as columns.",
    "two-way": "Their CPU is an assumed two-way superscalar, and mips2way is our reading of it. Our"
    " MIPS code is scheduled for that model, and the same code is measured on mips4k. With aesenc"
    " they count 340 instructions, 36 a round, which leaves 16 for all but nine rounds; we count"
    " the last round, the loads and stores, the alignment check and the return too. We reach their"
    " figure only with two aesenc in a cycle, which takes two copies of the unit and their gates.",
    "arm": "They measured an ARM and give only a speed-up; ours is on leon2, against compact.",
    "desperm": "This is slower than our row with no unit, because that one looks up its S-boxes in"
    " tables. The desperm back end is constant-time, and computes them.",
}
AHEAD, LEVEL, TRADE_OFF, BEHIND = "ahead", "level", "trade-off", "behind"
METHOD = (
    "Each of our cells is cycles / bytes. The papers' AES code takes only 128-bit keys and aligned"
    " words, so the first two use the aligned128 entry points, which do the same; the general ones"
    " take any key size and alignment, and a general speed build also links its modes' loops."
    " Bytes are code and tables. We take Tillich's to include key expansion and Lowell's not to,"
    " and count ours alike, except that the general entry points always include it. CBC is per"
    " block of a 4 KiB message. Our cycles are modelled with warm caches, and leave out the caller."
    " We are ahead only if one of the first two builds wins on every figure that the paper gives."
    " It is a trade-off if one build wins on cycles and only the other on bytes."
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
    options: str
    """Those of the model."""

    def cases(self) -> list[Case | None]:
        """The speed and size builds of the nearest entry point, then of the general one."""
        operation, restricted = OPERATIONS[self.operation], f"{self.operation}-aligned128"
        names = [restricted, self.operation] if restricted in OPERATIONS else [self.operation, ""]
        return [
            Case(self.cpu, self.backend, name, operation.key_bits[0], build, options=self.options)
            if name and (build == "speed" or operation.cipher == "aes")
            else None
            for name in names
            for build in BUILDS
        ]

    def our_bytes(self, row: Row) -> int:
        is_one_call = row.case.operation.endswith("aligned128")
        return row.call_bytes if self.bytes_of == "call" and is_one_call else row.bytes

    def verdict(self, builds: list[Row]) -> str:
        """It starts with AHEAD, LEVEL, TRADE_OFF or BEHIND, unless the paper gives only a ratio."""
        if self.speedup:
            return f"{builds[0].speedup:.1f}x against their {self.speedup}x"
        theirs = {"cycles": self.cycles, "bytes": self.bytes}
        ours = [
            {"cycles": row.cycles_per_block or 0, "bytes": self.our_bytes(row)} for row in builds
        ]
        margins = [{name: n - each[name] for name, n in theirs.items() if n} for each in ours]
        if winners := [each for each in margins if min(each.values()) >= 0]:
            return AHEAD if any(any(each.values()) for each in winners) else LEVEL
        lost = [name for name in margins[0] if all(each[name] < 0 for each in margins)]
        return f"{BEHIND} on {' and '.join(lost)}" if lost else TRADE_OFF


def published() -> list[Published]:
    with data_file("papers.tsv").open() as file:
        return [
            Published(
                *(r["source"], r["their_cpu"], r["units"], r["work"]),
                int(r["cycles"]) if r["cycles"] else None,
                int(r["bytes"]) if r["bytes"] else None,
                float(r["speedup"]) if r["speedup"] else None,
                *(r["cpu"], r["backend"], r["operation"], r["bytes_of"], r["remark"]),
                r["options"],
            )
            for r in csv.DictReader(file, delimiter="\t")
        ]


def cases() -> Iterator[Case]:
    return (case for figure in published() for case in figure.cases() if case)


def _compared(measured: dict[Case, Row]) -> Iterator[tuple[Published, list[Row | None], str]]:
    """Each figure whose cases were measured, with our rows and the verdict."""
    for figure in published():
        ours = [measured.get(case) if case else None for case in figure.cases()]
        if ours[0]:
            yield figure, ours, figure.verdict([row for row in ours[:2] if row])


def table(measured: dict[Case, Row]) -> Table:
    header = ["source", "units", "work", "result", "note", "their cycles", "their bytes"]
    header += ["speed build", "size build", "general, speed", "general, size"]
    result = Table("The papers", header, key_columns=3, fold_before="their cycles")
    remarks: list[str] = []
    for figure, ours, verdict in _compared(measured):
        if figure.remark and figure.remark not in remarks:
            remarks.append(figure.remark)
        note = str(remarks.index(figure.remark) + 1) if figure.remark else ""
        cells = [f"{row.per_block:,} / {figure.our_bytes(row):,}" if row else "" for row in ours]
        theirs: list[Cell] = [figure.cycles, figure.bytes]
        result.rows.append(
            [figure.source, figure.units, figure.work, verdict, note, *theirs, *cells]
        )
    numbered = "\n".join(f"{i + 1}. {REMARKS[name]}" for i, name in enumerate(remarks))
    result.notes = [METHOD, numbered]
    return result


def summary(measured: dict[Case, Row]) -> Table:
    verdicts = (AHEAD, LEVEL, TRADE_OFF, BEHIND)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for figure, _, verdict in _compared(measured):
        if not figure.speedup:
            counts[figure.source][verdict.split()[0]] += 1
    rows: list[list[Cell]] = [[name, *(each[v] for v in verdicts)] for name, each in counts.items()]
    return Table("Rows by their result", ["source", *verdicts], rows)
