"""The installed prefix that this package lies in.  Nothing is taken from PATH."""

from pathlib import Path

from aes_ise.errors import AesIseError


def root() -> Path:
    """This file is PREFIX/lib/aes-ise/python/aes_ise/prefix.py; bin/aes-ise resolved PREFIX."""
    return Path(__file__).absolute().parents[4]


def installed(relative: str) -> Path:
    path = root() / relative
    if not path.exists():
        raise AesIseError(f"{path} is missing; run ./build.sh to install it")
    return path


def tool(name: str) -> Path:
    """A program of the prefix, such as sparc-elf-gcc or qemu-mipsel."""
    return installed(f"bin/{name}")
