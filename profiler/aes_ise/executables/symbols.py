"""A symbol table as ranges of addresses that do not overlap."""

import bisect
import difflib
from typing import NamedTuple

from aes_ise.errors import AesIseError
from aes_ise.executables.demangle import demangled

STT_NOTYPE, STT_OBJECT, STT_FUNC = 0, 1, 2
UNKNOWN_CODE = "[no symbol]"


class RawSymbol(NamedTuple):
    name: str
    address: int
    size: int
    kind: int
    is_local: bool
    in_code: bool
    section_end: int


class Symbol(NamedTuple):
    name: str
    address: int
    size: int

    @property
    def end(self) -> int:
        return self.address + self.size


def _preference(raw: RawSymbol) -> tuple[object, ...]:
    """Of the names for one address, the one that a programmer would call comes first."""
    underscores = len(raw.name) - len(raw.name.lstrip("_"))
    return (raw.address, not raw.size, raw.kind == STT_NOTYPE, raw.is_local, underscores, raw.name)


def _ranges(candidates: list[RawSymbol], readable: dict[str, str]) -> list[Symbol]:
    """A label inside a function is no function, and one without a size runs to the next."""
    kept: list[RawSymbol] = []
    for raw in sorted(candidates, key=_preference):
        if kept:
            last = kept[-1]
            is_inside = raw.address < last.address + last.size or (
                raw.is_local
                and (last.kind, last.size) == (STT_FUNC, 0)
                and raw.address < last.section_end
            )
            if raw.address == last.address or (raw.kind == STT_NOTYPE and is_inside):
                continue
        kept.append(raw)

    ranges = []
    for index, raw in enumerate(kept):
        end = raw.address + raw.size if raw.size else raw.section_end
        if index + 1 < len(kept):
            end = min(end, kept[index + 1].address)
        name = readable.get(raw.name, raw.name)
        ranges.append(Symbol(name, raw.address, min(end, 2**32 - 1) - raw.address))
    return ranges


def _containing(symbols: list[Symbol], address: int) -> Symbol | None:
    index = bisect.bisect_right(symbols, address, key=lambda symbol: symbol.address) - 1
    return symbols[index] if index >= 0 and address < symbols[index].end else None


def missing_symbol(complaint: str, name: str, known: list[Symbol]) -> AesIseError:
    similar = difflib.get_close_matches(name, {symbol.name for symbol in known})
    hint = f"; similar names: {', '.join(similar)}" if similar else ""
    return AesIseError(f"{complaint} '{name}'{hint}")


class Symbols:
    def __init__(self, table: list[RawSymbol]) -> None:
        self._table = table
        self._readable = demangled(raw.name for raw in table)
        code = [raw for raw in table if raw.in_code and raw.kind in (STT_NOTYPE, STT_FUNC)]
        data = [raw for raw in table if raw.kind == STT_OBJECT and raw.size]
        self.functions = _ranges(code, self._readable)
        self.objects = _ranges(data, self._readable)

    def function_at(self, address: int) -> Symbol | None:
        return _containing(self.functions, address)

    def object_at(self, address: int) -> Symbol | None:
        return _containing(self.objects, address)

    def _named(self, symbols: list[Symbol], name: str) -> list[Symbol]:
        """A C++ name may be mangled, or readable with or without its parameters."""
        names = {name} | {
            mangled
            for mangled, readable in self._readable.items()
            if readable == name or readable.startswith(f"{name}(")
        }
        addresses = {raw.address for raw in self._table if raw.name in names}
        return [symbol for symbol in symbols if symbol.address in addresses]

    def functions_named(self, name: str) -> list[Symbol]:
        """Aliases count, and static functions of several files may share the name."""
        return self._named(self.functions, name)

    def expect_functions(self, name: str) -> None:
        """Before a run: fails if it is plain already that there is none."""
        self.require_functions(name)

    def require_functions(self, name: str) -> list[Symbol]:
        return self._require(self.functions, "function", name)

    def require_objects(self, name: str) -> list[Symbol]:
        return self._require(self.objects, "variable", name)

    def _require(self, symbols: list[Symbol], what: str, name: str) -> list[Symbol]:
        found = self._named(symbols, name)
        if found:
            return found
        if not self._table:
            raise AesIseError(f"cannot find the {what} '{name}': the program is stripped")
        raise missing_symbol(f"the program has no {what}", name, symbols)

    def describe(self, address: int) -> str:
        """Such as '0x10234 in main+0x14'."""
        symbol = self.function_at(address) or self.object_at(address)
        if not symbol:
            return f"{address:#x}"
        offset = address - symbol.address
        return f"{address:#x} in {symbol.name}" + (f"+{offset:#x}" if offset else "")
