"""The secrets to try, and the variable that may take them."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program


class Secret(NamedTuple):
    name: str
    data: bytes


def made_up_secrets(size: int, seed: int) -> Iterator[Secret]:
    yield Secret("all zeros", bytes(size))
    if not size:
        return
    yield Secret("all ones", b"\xff" * size)
    for number in range(1, 10**6):
        stream = hashlib.shake_128(f"{seed} {number}".encode())
        yield Secret(f"random secret {number}", stream.digest(size))


class SecretVariable:
    def __init__(self, program: Program, name: str) -> None:
        variable, *others = program.main.symbols.require_objects(name)
        offset = program.file_offset(variable.address, variable.size)
        if others:
            raise AesIseError(f"the program has {len(others) + 1} variables named '{name}'")
        if offset is None:
            raise AesIseError(
                f"'{name}' is cleared at start-up; give it a first value that is not 0"
            )
        self.address, self.size = variable.address, variable.size
        self._program, self._offset = program, offset

    def memory(self, length: int | None) -> list[tuple[int, int]]:
        """Start-up code may copy it from ROM."""
        addresses = {self.address, self._program.load_address(self.address)}
        return [(address, length or self.size) for address in addresses]

    def program_with(self, secret: Secret, copy: Path) -> Program:
        if len(secret.data) > self.size:
            raise AesIseError(
                f"the secret has {len(secret.data)} bytes, and the variable {self.size}"
            )
        image = bytearray(self._program.image)
        image[self._offset : self._offset + len(secret.data)] = secret.data
        copy.write_bytes(image)
        copy.chmod(0o700)
        return self._program.run_from(copy)
