"""Unit lists, read by the parser in isa/ that the other tools use."""

import functools

from aes_ise import prefix, processes
from aes_ise.errors import AesIseError


@functools.cache
def parse_units(text: str) -> tuple[str, ...]:
    """The units that `text` names, in the order of the instruction table."""
    helper = prefix.installed("lib/aes-ise/units")
    result = processes.run([helper, text.replace("\0", "\\0")])
    answer = result.stdout.strip()
    if result.returncode:
        raise AesIseError(answer)
    return () if answer == "none" else tuple(answer.split("+"))


def canonical_units(text: str) -> str:
    """As QEMU's aes-ise property takes them."""
    units = parse_units(text)
    return "all" if units == parse_units("all") else "+".join(units) or "none"
