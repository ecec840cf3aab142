"""The reports for programs and spreadsheets."""

import csv
import io
import json
from dataclasses import asdict, replace

from aes_ise.profiling.results import Profile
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


def as_csv(profile: Profile) -> str:
    """A row per function.  The columns do not depend on the run."""
    units = parse_units("all")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        [*CSV_COLUMNS, *(f"stall_{cause}" for cause in STALL_CAUSES), *(f"unit_{u}" for u in units)]
    )
    for function in profile.functions:
        writer.writerow(
            [getattr(function, column) for column in CSV_COLUMNS]
            + [function.stalls.get(cause, 0) for cause in STALL_CAUSES]
            + [function.units.get(unit, 0) for unit in units]
        )
    return text.getvalue()
