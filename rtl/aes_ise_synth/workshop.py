"""A scratch folder with a copy of the Verilog, in which the tools run."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aes_ise import processes
from aes_ise.errors import AesIseError
from aes_ise_synth.design import Design, parameter_list

Json = dict[str, Any]

DEBIAN_PACKAGES = {"yosys": "yosys", "sta": "opensta"}


def to_plain_gates(techmaps: str = "") -> str:
    """A script of Yosys's.  The subject stays a module of its own beside its registers."""
    synth = "synth -flatten -noabc -nofsm -noshare -top registered"
    return f"""
        setattr -mod -set keep_hierarchy 1 subject
        {synth} -run :fine
        opt -fast -full
        memory_map
        opt -full
        techmap {techmaps} -map +/techmap.v
        opt -fast
        dffunmap
        opt_clean -purge
    """


def run(*command: str | Path, folder: Path | None = None) -> str:
    """The tool's standard output."""
    name = Path(command[0]).name
    try:
        done = processes.run(command, folder=folder)
    except FileNotFoundError:
        advice = f": apt-get install {DEBIAN_PACKAGES[name]}" if name in DEBIAN_PACKAGES else ""
        raise AesIseError(f"{name} is not in PATH{advice}") from None
    if done.returncode:
        lines = (done.stdout + done.stderr).splitlines() or [f"exit status {done.returncode}"]
        causes = [line for line in lines if "error" in line.lower()]
        raise AesIseError(f"{name}: {causes[0] if causes else lines[-1]}")
    return done.stdout


@dataclass(frozen=True)
class Workshop:
    folder: Path
    design: Design

    def yosys(self, script: str) -> None:
        (self.folder / "script.ys").write_text(script)
        run("yosys", "-q", "-s", "script.ys", folder=self.folder)

    def synthesize(self, script: str) -> None:
        """Runs the script on the design, whose top module is `registered`."""
        units = sorted(f"src/{path.name}" for path in self.folder.glob("src/*.v"))
        sources = " ".join([*units, "units.v"]) if self.design.units else "alu.v"
        parameters = parameter_list(self.design.parameters())
        self.yosys(
            f"read_verilog -defer -Isrc -DPARAMETERS={parameters} {sources} registered.v\n"
            f"hierarchy -check -top registered\n{script}"
        )

    def read(self, name: str) -> Json:
        return dict(json.loads((self.folder / name).read_bytes()))


@contextmanager
def open_workshop(rtl: Path, design: Design) -> Iterator[Workshop]:
    """Yosys hands ABC unquoted paths, so every file is reached by a plain name."""
    with tempfile.TemporaryDirectory(prefix="aes-ise-synth.") as name:
        folder = Path(name)
        shutil.copytree(rtl / "flow", folder, dirs_exist_ok=True)
        shutil.copytree(rtl / "src", folder / "src")
        yield Workshop(folder, design)
