"""The extensions that the prefix was built with."""

import csv
from functools import cache
from pathlib import Path

from aes_ise import prefix


@cache
def _units() -> list[dict[str, str]]:
    with prefix.installed("share/aes-ise/extensions.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def folders() -> dict[str, Path]:
    """The prefix's copy of each, by its name."""
    home = prefix.root() / "share/aes-ise/extensions"
    return {unit["extension"]: home / unit["extension"] for unit in _units()}


def units_with_verilog() -> tuple[str, ...]:
    return tuple(unit["unit"] for unit in _units() if unit["has_verilog"] == "1")
