"""timing.tsv, the figures that come with the toolchain."""

import csv
import json
from pathlib import Path

from aes_ise_synth.design import Design
from aes_ise_synth.workshop import Json

TEXTS = ("units", "sbox", "decode")
COLUMNS = (
    *("units", "stages", "sbox", "decode", "clmul_cycles", "gates", "area_um2", "period_ns"),
    *("ecp5_luts", "ecp5_mhz", "clock_pj", "idle_pj", "instruction_pj"),
)


def line(figures: Json) -> str:
    cells = {name: str(figures.get(name, "")) for name in COLUMNS}
    cells["instruction_pj"] = " ".join(f"{k}={v}" for k, v in figures["instruction_pj"].items())
    return "\t".join(cells.values())


def _figures(row: dict[str, str]) -> Json:
    pairs = [pair.split("=") for pair in row.pop("instruction_pj").split()]
    figures = {k: text if k in TEXTS else json.loads(text) for k, text in row.items() if text}
    return figures | {"instruction_pj": {name: float(energy) for name, energy in pairs}}


def _design(figures: Json) -> Design:
    units = () if figures["units"] == "alu" else tuple(figures["units"].split(","))
    return Design(units, *(figures[name] for name in ("stages", "sbox", "decode", "clmul_cycles")))


def read(path: Path) -> dict[Design, Json]:
    with path.open() as file:
        return {_design(row): row for row in map(_figures, csv.DictReader(file, delimiter="\t"))}
