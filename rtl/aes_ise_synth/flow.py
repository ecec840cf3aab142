"""The measurements, each kept in a cache under a hash of all that it depends on."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise_synth import cells, fpga, gates
from aes_ise_synth.design import Design
from aes_ise_synth.workshop import DEBIAN_PACKAGES, Json, Workshop, open_workshop, run

MEASURING_MODULES = ("cells", "energy", "fpga", "gates", "netlist", "workshop")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "aes-ise/synth")


@cache
def _version(*command: str | Path) -> str:
    return run(*command)


@dataclass(frozen=True)
class Flow:
    rtl: Path
    """The folder that has src/ and flow/."""
    words: Path
    """What flow/words.c prints."""
    liberty: Path = cells.OSU018

    def check_tools(self) -> None:
        """Names at once all that `gates` and `on_cells` lack."""
        missing = [package for tool, package in DEBIAN_PACKAGES.items() if not shutil.which(tool)]
        if self.liberty == cells.OSU018 and not self.liberty.exists():
            missing.append(cells.OSU018_PACKAGE)
        if missing:
            raise AesIseError(f"synthesis needs more tools: apt-get install {' '.join(missing)}")
        if not self.liberty.is_file():
            raise AesIseError(f"{self.liberty}: no such file")

    def _cached(self, design: Design, step: Callable[[Workshop], Json], *inputs: bytes) -> Json:
        files = [*self.rtl.glob("src/*"), *self.rtl.glob("flow/*")]
        code = [Path(__file__).with_name(f"{name}.py") for name in MEASURING_MODULES]
        key = hashlib.sha256(f"{design.parameters()} {_version('yosys', '-V')}".encode())
        for part in (*inputs, *(path.read_bytes() for path in (*sorted(files), *code))):
            key.update(hashlib.sha256(part).digest())
        entry = cache_folder() / f"{key.hexdigest()[:32]}.json"
        if not entry.exists():
            entry.parent.mkdir(parents=True, exist_ok=True)
            with open_workshop(self.rtl, design) as workshop:
                figures = step(workshop)
            with tempfile.NamedTemporaryFile("w", dir=entry.parent, delete=False) as partial:
                json.dump(figures, partial)
            os.replace(partial.name, entry)
        return dict(json.loads(entry.read_bytes()))

    def gates(self, design: Design) -> Json:
        return self._cached(design, gates.count_gates, b"gates")

    def luts(self, design: Design) -> Json:
        return self._cached(design, gates.count_luts, b"luts")

    def on_cells(self, design: Design) -> Json:
        return self._cached(
            design,
            lambda workshop: cells.measure_on_cells(workshop, self.liberty, self.words),
            *(self.liberty.read_bytes(), self.words.read_bytes()),
            _version("sta", "-version").encode(),
        )

    def own_nextpnr(self) -> Path:
        return fpga.install_nextpnr(self.rtl / "flow/nextpnr-requirements.txt", cache_folder())

    def on_fpga(self, design: Design, nextpnr: Path) -> Json:
        return self._cached(
            design, lambda workshop: fpga.place_and_route(workshop, nextpnr), nextpnr.read_bytes()
        )


def described(design: Design) -> Json:
    """The keys with which a record of its figures starts."""
    return asdict(design) | {"units": ",".join(design.units) or "alu"}
