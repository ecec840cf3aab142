"""Instructions as a person would look for them: by their text, function and source line."""

from collections.abc import Iterable
from dataclasses import dataclass

from aes_ise.executables.binutils import SourceLine, disassemble, inlined_calls
from aes_ise.executables.elf import Program


@dataclass(frozen=True)
class Frame:
    """The file and the line are None without debugging information."""

    address: int
    function: str
    file: str | None
    line: int | None

    def __str__(self) -> str:
        if self.file:
            return f"{self.function} at {self.file}:{self.line}"
        return f"{self.function} at {self.address:#x}"


class Places:
    """Looks up many addresses at once, since each run of binutils reads the whole program."""

    def __init__(self, program: Program, addresses: Iterable[int]) -> None:
        self._program = program
        calls = inlined_calls(program, set(addresses))
        self._frames = {address: self._describe(address, each) for address, each in calls.items()}
        self._assembly: dict[int, str] = {}

    def frames(self, address: int) -> list[Frame]:
        """The innermost inlined function comes first, and the symbol that holds it last."""
        return self._frames[address]

    def _describe(self, address: int, calls: list[tuple[str, SourceLine | None]]) -> list[Frame]:
        symbol = self._program.symbols.function_at(address)
        outermost = symbol.name if symbol else self._program.name_of_unknown_code(address)
        names = [name for name, _ in calls[:-1]] + [outermost]
        return [
            Frame(address, name, *(source or (None, None)))
            for name, (_, source) in zip(names, calls, strict=True)
        ]

    def assembly(self, address: int) -> str:
        if address not in self._assembly:
            symbol = self._program.symbols.function_at(address)
            start, end = (symbol.address, symbol.end) if symbol else (address, address + 4)
            self._assembly |= disassemble(self._program, start, end)
        return self._assembly.setdefault(address, "outside the file")
