"""A profile's own cycles by source line, or by the function that the code was written in."""

from collections import Counter

from aes_ise.executables.elf import Program
from aes_ise.executables.places import Frame, Places
from aes_ise.profiling.results import Group, InstructionProfile

GROUPINGS = ("function", "inlined", "line")


def _name(frame: Frame, grouping: str) -> str:
    if grouping == "inlined":
        return frame.function
    return f"{frame.file}:{frame.line}" if frame.file else f"[no line] {frame.function}"


def groups_of(program: Program, listing: list[InstructionProfile], grouping: str) -> list[Group]:
    places = Places(program, (each.address for each in listing))
    groups: dict[str, Group] = {}
    for each in listing:
        name = _name(places.frames(each.address)[0], grouping)
        group = groups.setdefault(name, Group(name))
        group.instructions += each.count
        group.cycles += each.cycles
        group.stalls = dict(Counter(group.stalls) + Counter(each.stalls))
    return sorted(groups.values(), key=lambda group: (-group.cycles, group.name))
