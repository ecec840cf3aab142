"""Writes the files of rtl/src by which aes_ise_pipeline takes in the extensions' modules."""

import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from aes_ise_extension.headers import NOTICE
from aes_ise_extension.host import TOP, Mistake
from aes_ise_extension.modules import STEP_BITS, Module, files_of
from aes_ise_extension.table import Extension, Row

SETS: dict[str, Callable[[Row], bool]] = {
    "ADDED": lambda row: True,
    "ADDED_LATE": lambda row: row.is_pipelined and row.has("WRITES_RD"),
    "ADDED_SLOW": lambda row: row.cycles_in_execute > 1,
    "ADDED_STATEFUL": lambda row: row.is_stateful,
}


def parameter_of(unit: str) -> str:
    """The prefix keeps a user's name apart from ours."""
    return f"WITH_{unit.upper()}"


def _is(row: Row) -> str:
    return f"is[I_{row.name.upper()}]"


def _any(terms: Iterable[str], if_none: str = "1'b0") -> str:
    return " | ".join(terms) or if_none


def _slots(modules: Sequence[Module]) -> Iterator[str]:
    rows = [row for module in modules for row in module.rows]
    for name, belongs in SETS.items():
        terms = (f"slot_if({parameter_of(r.unit)}, I_{r.name.upper()})" for r in rows if belongs(r))
        yield f"localparam [SLOTS-1:0] {name} = {_any(terms, 'NONE')};"
    masks = {m.unit: max((r.cycles_in_execute - 1).bit_length() for r in m.rows) for m in modules}
    terms = (
        f"({parameter_of(unit)} != 0 ? {STEP_BITS}'d{(1 << bits) - 1} : {STEP_BITS}'d0)"
        for unit, bits in masks.items()
    )
    yield f"localparam [{STEP_BITS - 1}:0] ADDED_STEP_BITS = {_any(terms)};"


def _instance(module: Module) -> Iterator[str]:
    signals = {f"is_{row.name}": _is(row) for row in module.rows}
    signals["steps"] = f"steps & ({_any(map(_is, module.rows))})"
    signals |= {name: f"{name}_of_{module.unit}_unit" for name in ("result", "late_result")}
    changes = _any(_is(row) for row in module.rows if row.is_stateful)
    yield f"    if ({parameter_of(module.unit)} != 0) begin : with_{module.unit}"
    if module.states:
        old, new = (", ".join(f"{way}_{s.name}" for s in module.states) for way in ("old", "new"))
        for state in module.states:
            yield f"        wire [{32 * state.words - 1}:0] old_{state.name}, new_{state.name};"
        width = 32 * sum(state.words for state in module.states)
        yield f"        aes_ise_kept_state #(.WIDTH({width}), .RETIRE_DELAY(RETIRE_DELAY)) state ("
        yield "            .clk(clk), .reset(reset), .advance(advance), .retire(retire),"
        yield f"            .asks(completes & ({changes})),"
        yield f"            .next({{{new}}}), .now({{{old}}}));"
    connections = ", ".join(f".{port}({signals.get(port, port)})" for port in module.ports)
    yield f"        {module.name} unit ({connections});"
    yield "    end"


def _selector(modules: Sequence[Module], port: str, output: str) -> Iterator[str]:
    """Joins the results of the modules that have this port."""
    modules = [module for module in modules if port in module.ports]
    if not modules:
        yield f"assign {output} = 32'd0;"
        return
    count, is_late = len(modules), port == "late_result"
    chosen = ", ".join(_any(map(_is, module.rows)) for module in modules)
    exists = ", ".join(f"{parameter_of(module.unit)} != 0" for module in modules)
    values = ", ".join(f"{port}_of_{module.unit}_unit" for module in modules)
    yield f"wire [{count - 1}:0] chosen_{output};"
    yield f"aes_ise_stage #(.WIDTH({count}), .EXISTS({int(is_late)})) stage_{output} ("
    yield f"    .clk(clk), .load(advance), .d({{{chosen}}}), .q(chosen_{output}));"
    yield f"aes_ise_select #(.INPUTS({count}), .EXISTS({{{exists}}})) select_{output} ("
    yield f"    .chosen(chosen_{output}), .values({{{values}}}), .result({output}));"


def _units(modules: Sequence[Module]) -> Iterator[str]:
    yield "/* verilator lint_off UNDRIVEN */"
    for module in modules:
        for port in sorted({"result", "late_result"} & {*module.ports}):
            yield f"wire [31:0] {port}_of_{module.unit}_unit;"
    yield "/* verilator lint_on UNDRIVEN */"
    yield "generate"
    for module in modules:
        yield from _instance(module)
    yield "endgenerate"
    yield from _selector(modules, "result", "of_added")
    yield from _selector(modules, "late_result", "late_of_added")
    slow = [row for module in modules for row in module.rows if row.cycles_in_execute > 1]
    steps = (f"{{{STEP_BITS}{{{_is(r)}}}}} & {STEP_BITS}'d{r.latency - 1}" for r in slow)
    never = f"{STEP_BITS}'d0"
    yield f"assign added_last_step = {_any(steps, never)};"


def _copy_sources(source: Path, extensions: Sequence[Extension]) -> None:
    for path in (path for extension in extensions for path in files_of(extension)):
        if not re.fullmatch(r"\w[\w.-]*", path.name, re.A):
            raise Mistake(f"{path}: its name may have only letters, digits, '_', '-' and '.'")
        if (source / path.name).exists():
            raise Mistake(f"{path}: another extension, or rtl/src, has a file of this name")
        shutil.copy(path, source)


def _add_generics(package: Path, parameters: list[str]) -> None:
    """They follow FAST_SBOX, as in the Verilog."""
    added = "".join(f"      {name} : integer range 0 to 1 := 0;\n" for name in parameters)
    package.write_text(re.sub(r" *FAST_SBOX .*\n", rf"\g<0>{added}", package.read_text()))


def write(rtl: Path, extensions: Sequence[Extension], modules: Sequence[Module]) -> None:
    """`rtl` has a copy of src/ and adapters/."""
    _copy_sources(rtl / "src", extensions)
    if any(module.states for module in modules):
        shutil.copy(TOP / "extension/aes_ise_kept_state.v", rtl / "src")
    parameters = [parameter_of(module.unit) for module in modules]
    _add_generics(rtl / "adapters/aes_ise_components.vhd", parameters)
    files = {
        "parameters": [f", parameter {name} = 0" for name in parameters],
        "same_parameters": [f", .{name}({name})" for name in parameters],
        "slots": [*_slots(modules)],
        "units": [*_units(modules)],
    }
    for name, lines in files.items():
        text = "".join(f"{line}\n" for line in (f"// {NOTICE}", *lines))
        (rtl / f"src/aes_ise_added_{name}.vh").write_text(text)
