"""The report for callgrind_annotate and KCachegrind."""

import os
from collections.abc import Iterator

from aes_ise.executables.binutils import SourceLine, source_lines
from aes_ise.executables.elf import Program
from aes_ise.profiling.results import Profile
from aes_ise.reports.escaping import printable

NO_SOURCE = SourceLine("???", 0)


def _sources(profile: Profile, program: Program) -> dict[int, SourceLine]:
    """callgrind_annotate drops the current folder from only some names, and then counts twice."""
    here = os.path.join(os.getcwd(), "")
    lines = source_lines(program, (each.address for each in profile.listing))
    return {at: SourceLine(file.removeprefix(here), line) for at, (file, line) in lines.items()}


def _lines(profile: Profile, program: Program) -> Iterator[str]:
    numbers: dict[str, int] = {}

    def named(name: str) -> str:
        """A name that starts as "(7)" would stand for an earlier one, unless a number leads it."""
        if not name.lstrip().startswith("("):
            return name
        return f"({numbers.setdefault(name, len(numbers) + 1)}) {name}"

    sources = _sources(profile, program)
    # The tools know a function by its name and file, so each keeps the file of its first line.
    homes: dict[str, tuple[int, SourceLine]] = {}
    for each in profile.listing:
        homes.setdefault(each.function, (each.address, sources.get(each.address, NO_SOURCE)))

    yield from ("# callgrind format", "version: 1", "creator: aes-ise")
    yield f"cmd: {profile.program}"
    yield f"desc: Model: {profile.cpu}"
    yield "positions: instr line"
    yield "events: Cycles Instructions"
    yield f"summary: {profile.cycles} {profile.instructions}"
    function = file = None
    for each in profile.listing:
        if each.function != function:
            function, file = each.function, homes[each.function][1].file
            yield from ("", f"fl={named(file)}", f"fn={named(function)}")
        # callgrind_annotate would list code inlined from another file as a function of its own.
        source = sources.get(each.address, NO_SOURCE)
        position = f"{each.address:#x} {source.line if source.file == file else 0}"
        yield f"{position} {each.cycles} {each.count}"
        for call in each.calls:
            if call.callee in homes:
                address, home = homes[call.callee]
                yield from (f"cfi={named(home.file)}", f"cfn={named(call.callee)}")
                yield f"calls={call.calls} {address:#x} {home.line}"
                yield f"{position} {call.cycles} {call.instructions}"


def as_callgrind(profile: Profile, program: Program) -> str:
    return "".join(printable(line) + "\n" for line in _lines(profile, program))
