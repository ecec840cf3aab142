"""Findings as text and as JSON."""

import json

from aes_ise.executables.elf import Program
from aes_ise.leaks.findings import HEADLINES, Finding, Residue
from aes_ise.leaks.search import Search
from aes_ise.reports.escaping import printable

FORMAT_VERSION = 1
BLIND_SPOTS = "This cannot see power, emissions, or code that no run reached."


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _residue_line(residue: Residue) -> str:
    place = residue.place
    if residue.offset is not None:
        place = f"{residue.bytes} bytes of stack at sp{residue.offset:+}"
    return f"in {place}, from {residue.writer or 'the input'}"


def _describe(program: Program, finding: Finding, other_stacks: int) -> str:
    own = finding.stack[0]
    if finding.instruction:
        lines = [
            f"instruction: {program.symbols.describe(finding.address)}: {finding.instruction}",
            f"source: {own.file}:{own.line}" if own.file else "source: unknown; compile with -g",
        ]
    else:
        lines = [f"function: {own.function}"]
    for inner, frame in zip(finding.stack, finding.stack[1:], strict=False):
        lines.append(f"{'inlined into' if inner.address == frame.address else 'called by'} {frame}")
    if other_stacks:
        lines.append(f"and by {_counted(other_stacks, 'other call stack')}, which --json lists")
    lines += [*map(_residue_line, finding.residue), *finding.examples]
    return f"Leak: {HEADLINES[finding.kind]}.\n" + "".join(
        f"  {printable(line)}\n" for line in lines
    )


def as_text(program: Program, search: Search, findings: list[Finding]) -> str:
    """An instruction is shown once, and residue once for each call."""
    groups: dict[object, list[Finding]] = {}
    for index, finding in enumerate(findings):
        if not finding.suppressed:
            key = index if finding.residue else (finding.kind, finding.address)
            groups.setdefault(key, []).append(finding)
    text = "".join(_describe(program, group[0], len(group) - 1) for group in groups.values())
    text += f"{_counted(len(groups), 'leak')} found" if groups else "No leak found"
    text += (
        f": the secret was followed through {_counted(search.uses_of_secret, 'instruction')} "
        f"in {_counted(len(search.statuses), 'run')}."
    )
    if suppressed := sum(finding.suppressed for finding in findings):
        text += f" Suppressed: {_counted(suppressed, 'finding')}."
    return f"{text}\n" if groups else f"{text}\n{BLIND_SPOTS}\n"


def as_json(program: Program, search: Search, findings: list[Finding]) -> str:
    document = {
        "version": FORMAT_VERSION,
        "program": str(program.path),
        "runs": len(search.statuses),
        "instructions_on_secret": search.uses_of_secret,
        "findings": findings,
        "notes": search.notes,
    }
    return json.dumps(document, indent=1, default=vars) + "\n"
