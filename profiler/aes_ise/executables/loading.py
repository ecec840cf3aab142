"""From a path to a program that can be run."""

import functools
import os
import stat
from pathlib import Path

from aes_ise.errors import AesIseError
from aes_ise.executables.dynamic import DynamicProgram
from aes_ise.executables.elf import Program

_parse = functools.lru_cache(maxsize=16)(Program)


def load_program(path: Path, sysroot: Path | None = None) -> Program:
    """A dynamic program finds its libraries under `sysroot`."""
    if sysroot and not sysroot.is_dir():
        raise AesIseError(f"--sysroot: {sysroot} is not a folder")
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise AesIseError(f"{path} is not a file")
        program = _parse(path, path.read_bytes())
    except OSError as error:
        raise AesIseError(f"{path}: {error.strerror}") from None
    if not program.board and not os.access(path, os.X_OK):
        raise AesIseError(f"{path} is not marked executable; run chmod +x on it")
    if program.is_dynamic:
        return DynamicProgram(program, sysroot)
    if sysroot and not program.board:
        program = program.run_from(path)
        program.sysroot = sysroot
    return program
