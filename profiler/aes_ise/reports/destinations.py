"""The files that commands write.  None replaces an input, and a failed write leaves the old one."""

import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from aes_ise.errors import AesIseError

STANDARD_OUTPUT = "-"
STANDARD_INPUT = "/dev/stdin"

Name = str | Path


def _identity(name: Name) -> object:
    """The same for every name of one file, links included.  A device has none."""
    try:
        status = os.stat(name)
    except OSError:
        return os.path.realpath(name)
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _is_stream(name: Name) -> bool:
    """Such as a pipe, or /dev/stdout even where that leads to a file."""
    is_descriptor = os.path.abspath(name).startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return is_descriptor or (os.path.exists(name) and not os.path.isfile(name))


def check_destinations(names: Iterable[Name | None], inputs: Iterable[Name | None]) -> None:
    """Before the run, which may be long."""
    taken = {_identity(name) for name in (*inputs, STANDARD_INPUT) if name} - {None}
    for name in (name for name in names if name and str(name) != STANDARD_OUTPUT):
        needed = [name] if os.path.exists(name) else []
        needed += [] if _is_stream(name) else [os.path.dirname(os.path.realpath(name)) + "/."]
        if os.path.isdir(name) or not all(os.access(each, os.W_OK) for each in needed):
            raise AesIseError(f"cannot write a report to {name}")
        if _identity(name) in taken:
            raise AesIseError(f"a report would overwrite {name}, which this command also uses")
        taken |= {_identity(name)} - {None}


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(f".aes-ise.{secrets.token_hex(6)}")
    try:
        with partial.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, partial)
            file.write(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_file(name: Name, data: bytes) -> None:
    try:
        if _is_stream(name):
            with open(name, "ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(name)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        kept = "; it is as it was" if os.path.isfile(name) and not _is_stream(name) else ""
        raise AesIseError(f"cannot write {name}: {error.strerror}{kept}") from None


def write_report(destination: Name | None, text: str) -> None:
    """None is standard error."""
    if destination is not None and str(destination) != STANDARD_OUTPUT:
        return write_file(destination, text.encode(errors="backslashreplace"))
    stream, name = (sys.stderr, "error") if destination is None else (sys.stdout, "output")
    try:
        stream.write(text)
        stream.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise AesIseError(f"cannot write to standard {name}: {error.strerror}") from None


def write_text_and_json(json_destination: str | None, text: str, json: str) -> None:
    """The text goes to standard output, unless the JSON does."""
    if json_destination:
        write_report(json_destination, json)
    write_report(None if json_destination == STANDARD_OUTPUT else STANDARD_OUTPUT, text)
