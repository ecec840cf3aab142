"""The report for callgrind_annotate and KCachegrind."""

from collections.abc import Iterator

from aes_ise.binutils import SourceLine, source_lines
from aes_ise.elf import Program
from aes_ise.results import Profile

NO_SOURCE = SourceLine("???", 0)


def _lines(profile: Profile, program: Program) -> Iterator[str]:
    sources = source_lines(program, (each.address for each in profile.listing))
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
            yield from ("", f"fl={file}", f"fn={function}")
        # callgrind_annotate would list code inlined from another file as a function of its own.
        source = sources.get(each.address, NO_SOURCE)
        position = f"{each.address:#x} {source.line if source.file == file else 0}"
        yield f"{position} {each.cycles} {each.count}"
        for call in each.calls:
            if call.callee in homes:
                address, home = homes[call.callee]
                yield from (f"cfi={home.file}", f"cfn={call.callee}")
                yield f"calls={call.calls} {address:#x} {home.line}"
                yield f"{position} {call.cycles} {call.instructions}"


def as_callgrind(profile: Profile, program: Program) -> str:
    return "".join(line + "\n" for line in _lines(profile, program))
