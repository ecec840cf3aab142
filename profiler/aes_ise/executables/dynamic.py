"""A dynamic or position-independent program, whose files become known as it runs."""

import contextlib
import itertools
import threading
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.executables.symbols import Symbol, Symbols, missing_symbol


def _file_at(files: list[Program], address: int) -> Program | None:
    """Where one file has taken the addresses of another, the later one counts."""
    return next((file for file in reversed(files) if address in file.addresses), None)


class LoadedSymbols(Symbols):
    def __init__(self, files: list[Program]) -> None:
        super().__init__([])
        self._files = files

    def function_at(self, address: int) -> Symbol | None:
        file = _file_at(self._files, address)
        return file.symbols.function_at(address) if file else None

    def functions_named(self, name: str) -> list[Symbol]:
        return [each for file in self._files for each in file.symbols.functions_named(name)]

    def expect_functions(self, name: str) -> None:
        """It may be in a library that is not loaded yet."""

    def require_functions(self, name: str) -> list[Symbol]:
        if found := self.functions_named(name):
            return found
        known = [each for file in self._files for each in file.symbols.functions]
        raise missing_symbol("no file whose code ran has a function", name, known)

    def describe(self, address: int) -> str:
        file = _file_at(self._files, address)
        if not file:
            return super().describe(address)
        if file.symbols.function_at(address) or file.symbols.object_at(address):
            return file.symbols.describe(address)
        return f"{address:#x} in {file.path.name}+{address - file.bias:#x}"


class DynamicProgram(Program):
    """Several runs may share one, even at once."""

    def __init__(self, main: Program, sysroot: Path | None) -> None:
        vars(self).update(vars(main))
        self.sysroot = sysroot
        self._files: list[Program] = []
        self._lock = threading.Lock()
        self.symbols = LoadedSymbols(self._files)
        if not self.interpreter:
            return
        if not sysroot:
            raise self._refusal(
                "is dynamically linked; give --sysroot DIR, or link it with -static"
            )
        if not (sysroot / self.interpreter.lstrip("/")).is_file():
            raise self._refusal(f"needs {self.interpreter}, which {sysroot} does not have")

    def file_at(self, address: int) -> Program | None:
        return _file_at(self._files, address)

    def libraries(self) -> list[Path]:
        return [file.path for file in self._files if not self.is_main(file)]

    def note_mapping(self, path: Path, offset: int, address: int) -> Program | None:
        """The file of which that offset lies at that address, if it is one that we can read."""
        with self._lock, contextlib.suppress(OSError, AesIseError):
            # The program itself may run from a copy.
            name = self.main.path if path.samefile(self.path) else path
            for known in self._files:
                if known.path == name and known.address_of(offset) == address:
                    return known
            image = self.main.image if name == self.main.path else path.read_bytes()
            if (linked := Program(name, image, with_symbols=False).address_of(offset)) is not None:
                self._files.append(Program(name, image, address - linked))
                return self._files[-1]
        return None

    def displaced(self) -> list[tuple[Program, Program]]:
        """Each file whose addresses a later one took, with that one."""
        return [
            (old, new)
            for old, new in itertools.combinations(self._files, 2)
            if old.addresses.start < new.addresses.stop and new.addresses.start < old.addresses.stop
        ]
