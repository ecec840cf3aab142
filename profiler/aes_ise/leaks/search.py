"""Follows the secret in every run, and compares the runs for what that cannot see.

Code that is left out may branch on the secret and so hand it on, as may a pipe or a file.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol
from aes_ise.leaks.findings import Sighting, Site, add_sightings
from aes_ise.leaks.runs import Run, Runner
from aes_ise.leaks.secrets import Secret
from aes_ise.leaks.traces import Difference, Event, Record, first_difference

NOT_REPEATABLE = (
    "two runs on one secret differ, through the time or random numbers, so the secret was followed "
    "but the runs were not compared"
)
VERBS = {Event.ACCESS: "accesses", Event.TAKEN: "jumps to", Event.UNTAKEN: "falls through to"}


@dataclass
class Search:
    statuses: list[int] = field(default_factory=list)
    uses_of_secret: int = 0
    ran: set[Symbol] = field(default_factory=set)
    returned: set[int] = field(default_factory=set)
    """Addresses of functions."""
    sightings: dict[Site, Sighting] = field(default_factory=dict)
    examples: dict[int, list[str]] = field(default_factory=dict)
    """What an instruction did on two secrets."""
    notes: list[str] = field(default_factory=list)

    def add(self, run: Run) -> None:
        self.statuses.append(run.status)
        self.uses_of_secret += run.report["uses_of_secret"]
        self.ran |= run.functions
        self.returned |= set(run.report["returned"])
        add_sightings(self.sightings, run.report["findings"])


def _what_happened(program: Program, record: Record | None, at: int) -> str:
    if record is None:
        return "the trace ends"
    describe = program.symbols.describe
    where = "" if record.instruction == at else f"at {describe(record.instruction)}, "
    if record.event == Event.PUBLISHED:
        return f"{where}makes a secret public"
    return f"{where}{VERBS[record.event]} {describe(record.address)}"


def _site_of(difference: Difference) -> Site | None:
    """None if the runs made different values public, after which they may part ways."""
    records = [record for record in difference if record]
    at, event, _ = records[0]
    if [record.instruction for record in records] != [at, at]:
        return Site("path", at)
    if event == Event.PUBLISHED:
        return None
    return Site("address" if event == Event.ACCESS else "branch", at)


def search(runner: Runner, secrets: Iterator[Secret]) -> Search:
    reference, other = runner.folder / "reference", runner.folder / "other"
    found = Search()
    first = runner.run(next(secrets), reference)
    found.add(first)
    for secret in secrets if first.took_secret or not first.secret.data else ():
        found.add(runner.run(secret, other))
        difference = None if found.notes else first_difference(reference, other)
        if not difference or not (site := _site_of(difference)):
            continue
        if not any(known[:2] == site[:2] for known in found.sightings):
            runner.run(first.secret, other)
            if first_difference(reference, other):
                found.notes.append(NOT_REPEATABLE)
                continue
            found.sightings[site] = Sighting(count=1)
        found.examples.setdefault(
            site.address,
            [
                f"with {each.name}: {_what_happened(runner.request.program, record, site.address)}"
                for each, record in zip((first.secret, secret), difference, strict=True)
            ],
        )
    return found
