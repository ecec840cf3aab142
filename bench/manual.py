"""The figures in the README and docs/, which `aes-ise bench --manual` has this file rewrite.

A page asks for a table with two marker lines:

<!-- aes-ise bench: NAME -->
<!-- end -->
"""

import re
import sys
from collections.abc import Callable
from pathlib import Path

import manual_hardware
import manual_tables
from manual_cases import cases
from manual_tables import Measured

from aes_ise.errors import AesIseError
from aes_ise.reports.destinations import write_report
from aes_ise.reports.pictures import check_picture
from aes_ise_bench import catalogue, plots, tables
from aes_ise_bench.routes import PORTS, STOCK_COMPILER
from aes_ise_bench.rows import Case, Row, as_csv
from aes_ise_bench.saved_tables import read_table

RESULTS = "docs/benchmarks.csv"
# These have files of their own, since each needs more than the toolchain.
ROUTE_RESULTS = {via: f"docs/benchmarks-{via}.csv" for via in (*PORTS, STOCK_COMPILER)}
TIME_RESULTS = "docs/time.csv"
TABLES = manual_tables.TABLES | manual_hardware.TABLES
MARKED = re.compile(r"(<!-- aes-ise bench: ([\w-]+) -->\n).*?(<!-- end -->)", re.S)


def pages(checkout: Path, rows: list[Row]) -> dict[Path, str]:
    """Each page of the manual, with its tables filled in."""
    measured = {row.case: row for row in rows}

    def fill(match: re.Match[str]) -> str:
        if match[2] not in TABLES:
            raise AesIseError(f"no table is called '{match[2]}'; there are {', '.join(TABLES)}")
        return f"{match[1]}\n{TABLES[match[2]](measured).markdown()}\n{match[3]}"

    paths = [checkout / "README.md", *sorted(checkout.glob("docs/*.md"))]
    return {path: MARKED.sub(fill, path.read_text(encoding="utf-8")) for path in paths}


def saved_rows(checkout: Path) -> list[Row]:
    names = (TIME_RESULTS, RESULTS, *ROUTE_RESULTS.values())
    return [row for name in names for row in read_table(checkout / name).rows]


def _plot(checkout: Path, measured: Measured) -> None:
    blocks = [row for row in measured.values() if row.case.cpu == "leon2" and not row.case.options]
    blocks = [row for row in blocks if (row.case.operation, row.case.key_bits) == ("encrypt", 128)]
    # Area does not depend on the build, and a peer has none.
    speed = [row for row in blocks if row.case.build == "speed" and not row.flags]
    for name, rows, by_area in (("cycles-bytes", blocks, False), ("cycles-area", speed, True)):
        plots.plot(checkout / f"docs/{name}.svg", tables.panels(rows, by_area), by_area, "cycles")


def rewrite(checkout: Path, measure: Callable[[list[Case]], Measured]) -> Measured:
    """Returns the rows of the main table."""
    check_picture(checkout / "docs/cycles-bytes.svg")
    results = {RESULTS: measure(cases()), TIME_RESULTS: measure(manual_hardware.cases())}
    for via, name in ROUTE_RESULTS.items():
        if via not in PORTS or all(map(PORTS[via].is_installed, catalogue.ARCHS)):
            results[name] = measure(cases(via))
        else:
            print(
                f"{name} stays as it is, since ./build.sh {via} has not been run", file=sys.stderr
            )
    for name, rows in results.items():
        write_report(checkout / name, as_csv([row.flattened() for row in rows.values()]))
    for path, text in pages(checkout, saved_rows(checkout)).items():
        write_report(path, text)
    _plot(checkout, results[RESULTS])
    panels = manual_hardware.time_panels(results[TIME_RESULTS])
    plots.plot(checkout / "docs/time-area.svg", panels, by_area=True, y_label="nanoseconds")
    print(f"Wrote {', '.join(results)}, the plots and the tables in {checkout}")
    return results[RESULTS]
