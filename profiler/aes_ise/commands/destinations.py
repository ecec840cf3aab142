"""The files that commands write their reports to."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from aes_ise.errors import AesIseError

STANDARD_OUTPUT = "-"


def check_destinations(names: Iterable[str | Path | None], inputs: Iterable[Path]) -> None:
    """Before the run, which may be long."""
    taken = {path.resolve() for path in inputs}
    for path in (Path(name) for name in names if name and name != STANDARD_OUTPUT):
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise AesIseError(f"cannot write a report to {path}")
        if path.resolve() in taken and (path.is_file() or not path.exists()):
            raise AesIseError(f"a report would overwrite {path}, which this command also uses")
        taken.add(path.resolve())


def write_report(destination: str | None, text: str) -> None:
    """None is standard error."""
    if destination is None:
        sys.stderr.write(text)
    elif destination == STANDARD_OUTPUT:
        sys.stdout.write(text)
        sys.stdout.flush()
    else:
        Path(destination).write_text(text, encoding="utf-8", errors="surrogateescape")


def write_text_and_json(json_destination: str | None, text: str, json: str) -> None:
    """The text goes to standard output, unless the JSON does."""
    if json_destination:
        write_report(json_destination, json)
    write_report(None if json_destination == STANDARD_OUTPUT else STANDARD_OUTPUT, text)
