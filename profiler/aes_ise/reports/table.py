"""The report for people."""

from aes_ise.profiling.results import CacheProfile, Profile
from aes_ise.reports.columns import Cell, columns, counts_in_line, share
from aes_ise.reports.escaping import printable

GROUP_HEADINGS = {"inlined": "function, inlined or not", "line": "line"}
CACHE_TITLES = {"icache": "Instruction cache", "dcache": "Data cache"}
MOST_CACHE_ROWS = 12
MOST_VICTIMS = 3


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}={each}" for name, each in value.items() if each is not None)
    return str(value)


def _summary(profile: Profile) -> str:
    settings = (
        f"{name.replace('_', '-')} {_setting(each)}" for name, each in profile.model.items()
    )
    sizes = profile.sizes
    lines = {
        "Program": f"{profile.program}, exit status {profile.status}",
        "Model": f"{profile.cpu} ({', '.join(settings)})",
        "Instructions": f"{profile.instructions:,}",
        "Cycles": f"{profile.cycles:,}",
        "Stalls": counts_in_line(profile.stalls) or "none",
        "Units used": counts_in_line(profile.units) or "none",
        "Bytes": f"code {sizes.code:,}, read-only {sizes.read_only:,}, data {sizes.data:,}, "
        f"bss {sizes.bss:,}, peak stack {profile.stack_bytes:,}",
    }
    rows = [*lines.items(), *(("Note", note) for note in profile.notes)]
    rows += [("" if index else "Backtrace", line) for index, line in enumerate(profile.backtrace)]
    return "".join(f"{label:<14}{printable(value)}\n" for label, value in rows)


def _functions(profile: Profile, top: int | None) -> str:
    headings = ["cycles", "share", "total cycles", "instructions", "stalls"]
    headings += ["calls", "bytes", "stack", "function"]
    rows: list[list[Cell]] = [
        [
            each.cycles,
            share(each.cycles, profile.cycles),
            each.total_cycles,
            each.instructions,
            sum(each.stalls.values()),
            each.calls,
            each.bytes,
            each.stack_bytes,
            each.name,
        ]
        for each in profile.functions[:top]
    ]
    hidden = len(profile.functions) - len(rows)
    return columns(headings, rows) + (f"and {hidden} more\n" if hidden else "")


def _groups(profile: Profile, top: int | None, grouping: str) -> str:
    rows: list[list[Cell]] = [
        [g.cycles, share(g.cycles, profile.cycles), g.instructions, sum(g.stalls.values()), g.name]
        for g in profile.groups[:top]
    ]
    hidden = len(profile.groups) - len(rows)
    headings = ["cycles", "share", "instructions", "stalls", GROUP_HEADINGS[grouping]]
    return columns(headings, rows) + (f"and {hidden} more\n" if hidden else "")


def _cache(title: str, cache: CacheProfile) -> str:
    rows: list[list[Cell]] = [
        [each.misses, each.name, counts_in_line(each.evicts, MOST_VICTIMS)]
        for each in cache.symbols[:MOST_CACHE_ROWS]
    ]
    hidden = len(cache.symbols) - len(rows)
    return (
        f"{title}: {cache.accesses:,} reads, {cache.misses:,} misses "
        f"({share(cache.misses, cache.accesses)}) of {cache.miss_cycles} cycles\n"
        + columns(["misses", "in", "evicting"], rows, text_columns=2)
        + (f"and {hidden} more\n" if hidden else "")
    )


def as_table(profile: Profile, top: int | None, grouping: str) -> str:
    parts = [_summary(profile)]
    if profile.groups:
        parts.append(_groups(profile, top, grouping))
    elif profile.functions:
        parts.append(_functions(profile, top))
    parts += [_cache(CACHE_TITLES[key], cache) for key, cache in profile.caches.items()]
    return "\n".join(parts)
