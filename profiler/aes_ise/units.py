"""Unit lists, read by the parser in isa/ that the other tools use."""

import functools
import subprocess

from aes_ise import prefix
from aes_ise.errors import AesIseError


@functools.cache
def parse_units(text: str) -> tuple[str, ...]:
    """The units that `text` names, in the order of the instruction table."""
    helper = prefix.installed("lib/aes-ise/units")
    result = subprocess.run([helper, text], capture_output=True, text=True, errors="replace")
    answer = result.stdout.strip()
    if result.returncode:
        raise AesIseError(answer)
    return () if answer == "none" else tuple(answer.split("+"))


def canonical_units(text: str) -> str:
    """As QEMU's aes-ise property takes them."""
    units = parse_units(text)
    return "all" if units == parse_units("all") else "+".join(units) or "none"
