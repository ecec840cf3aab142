"""The Verilog module of each unit, and the ports that it may have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from aes_ise_extension.host import Mistake, run
from aes_ise_extension.table import Extension, Row, State

STEP_BITS = 6
"""Of the counter in aes_ise_pipeline."""


@dataclass(frozen=True)
class Module:
    unit: str
    rows: list[Row]
    states: list[State]
    ports: list[str]
    """Those that it declares."""

    @property
    def name(self) -> str:
        return f"{self.unit}_unit"


def files_of(extension: Extension) -> list[Path]:
    return sorted(path for kind in ("v", "vh") for path in extension.folder.glob(f"rtl/*.{kind}"))


def _inputs(rows: list[Row], states: list[State]) -> dict[str, int]:
    """By their widths."""
    operands = {name.replace("rd", "old_rd"): 32 for row in rows for name in row.operands}
    if "imm" in operands:
        operands["imm"] = 5
    timing = {"clk": 1, "advance": 1, "step": STEP_BITS, "steps": 1}
    chosen = {f"is_{row.name}": 1 for row in rows}
    return chosen | operands | timing | {f"old_{s.name}": 32 * s.words for s in states}


def _outputs(rows: list[Row], states: list[State]) -> dict[str, int]:
    results = {
        "late_result" if row.is_pipelined else "result": 32 for row in rows if row.has("WRITES_RD")
    }
    return results | {f"new_{state.name}": 32 * state.words for state in states}


def _check_timing(row: Row) -> None:
    if row.is_pipelined and row.latency > 2:
        raise row.mistake("a unit in Verilog can have at most two stages")
    if row.latency > 1 << STEP_BITS:
        raise row.mistake(f"a unit in Verilog can take at most {1 << STEP_BITS} cycles")


def _declared_ports(extension: Extension, module: Module) -> list[tuple[str, str, str]]:
    """The direction, width and name of each, as Icarus Verilog has compiled them."""
    folder = extension.folder / "rtl"
    sources = [path for path in files_of(extension) if path.suffix == ".v"]
    try:
        code = run(
            "iverilog", "-g2005", f"-I{folder}", "-s", module.name, "-o/dev/stdout", *sources
        )
    except Mistake as mistake:
        if "Unable to find the root module" not in str(mistake):
            raise
        raise module.rows[0].mistake(f"{folder} has no module {module.name}") from None
    top = code.partition(f'.scope module, "{module.name}"')[2].partition(".scope ")[0]
    return re.findall(r'\.port_info \d+ /(\w+) (\d+) "(.*)"', top)


def _connect(extension: Extension, module: Module) -> None:
    offered = {
        name: (direction, width)
        for direction, ports in (("input", _inputs), ("output", _outputs))
        for name, width in ports(module.rows, module.states).items()
    }
    first = module.rows[0]
    for direction, width, name in _declared_ports(extension, module):
        if name not in offered:
            known = ", ".join(offered)
            raise first.mistake(f"{module.name} has a port {name}; its rows give it {known}")
        if (direction.lower(), int(width)) != offered[name]:
            wanted = f"an {offered[name][0]} of width {offered[name][1]}"
            raise first.mistake(f"the port {name} of {module.name} must be {wanted}")
        module.ports.append(name)
    for name in _outputs(module.rows, module.states).keys() - module.ports:
        raise first.mistake(f"{module.name} needs the output {name}")


def modules_of(extension: Extension) -> Iterator[Module]:
    """An extension with any Verilog has a module for every unit."""
    for unit in extension.units if (extension.folder / "rtl").is_dir() else ():
        rows = [row for row in extension.rows if row.unit == unit]
        module = Module(unit, rows, [s for s in extension.states if s.unit == unit], [])
        if not any(path.suffix == ".v" for path in files_of(extension)):
            raise rows[0].mistake(f"{extension.folder}/rtl has no module {module.name}")
        for row in rows:
            _check_timing(row)
        for state in module.states:
            if state.name == "rd":
                raise state.mistake("its port would have the name of the operand old_rd")
        _connect(extension, module)
        yield module
