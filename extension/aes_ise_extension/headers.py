"""Writes aes_ise/extensions/, by which the headers of isa/ take in the extensions."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from aes_ise_extension.table import Extension

NOTICE = "Written by build.sh from the extensions."


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in (f"/* {NOTICE} */", *lines)))


def write(folder: Path, extensions: Sequence[Extension]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "instructions.def", (str(row) for each in extensions for row in each.rows))
    states = [state for each in extensions for state in each.states]
    _write(folder / "state.def", (f"uint32_t {s.name}[{s.words}];" for s in states))
    _write(folder / "semantics.h", (f'#include "{e.folder.name}/semantics.h"' for e in extensions))
    for extension in extensions:
        (folder / extension.folder.name).mkdir()
        for header in extension.folder.glob("*.h"):
            shutil.copy(header, folder / extension.folder.name)
