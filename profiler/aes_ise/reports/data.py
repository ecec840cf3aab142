"""The reports for programs and spreadsheets."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import asdict, replace

from aes_ise.profiling.results import Profile
from aes_ise.reports.escaping import for_spreadsheet
from aes_ise.units import parse_units

# As in plugin/instruction.h.
STALL_CAUSES = (
    "load_use",
    "memory",
    "write_buffer",
    "branch",
    "multiply_divide",
    "unit",
    "float",
    "trap",
    "icache",
    "dcache",
)
STALL_COLUMNS = [f"stall_{cause}" for cause in STALL_CAUSES]
CSV_COLUMNS = (
    "name",
    "address",
    "calls",
    "instructions",
    "cycles",
    "total_instructions",
    "total_cycles",
    "bytes",
    "stack_bytes",
)


def as_json(profile: Profile) -> str:
    document = asdict(replace(profile, listing=[]))
    del document["listing"]
    return json.dumps(document, indent=2) + "\n"


def _function_rows(profile: Profile) -> Iterator[list[object]]:
    units = parse_units("all")
    yield [*CSV_COLUMNS, *STALL_COLUMNS, *(f"unit_{unit}" for unit in units)]
    for function in profile.functions:
        yield (
            [getattr(function, column) for column in CSV_COLUMNS]
            + [function.stalls.get(cause, 0) for cause in STALL_CAUSES]
            + [function.units.get(unit, 0) for unit in units]
        )


def _group_rows(profile: Profile) -> Iterator[list[object]]:
    yield ["name", "instructions", "cycles", *STALL_COLUMNS]
    for group in profile.groups:
        stalls = (group.stalls.get(cause, 0) for cause in STALL_CAUSES)
        yield [group.name, group.instructions, group.cycles, *stalls]


def as_csv(profile: Profile) -> str:
    """A row per function, or else per group.  The columns do not depend on the run."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for name, *figures in (_group_rows if profile.groups else _function_rows)(profile):
        writer.writerow([for_spreadsheet(str(name)), *figures])
    return text.getvalue()
