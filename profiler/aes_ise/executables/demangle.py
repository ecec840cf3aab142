"""C++ names as their source spells them."""

import subprocess
from collections.abc import Iterable

from aes_ise import prefix


def demangled(names: Iterable[str]) -> dict[str, str]:
    """Leaves out the names that are not mangled, so a C program costs no process."""
    mangled = sorted({name for name in names if name.startswith("_Z") and name.isprintable()})
    if not mangled:
        return {}
    # Both CPUs' tools read the same names, and a prefix may have only one.
    cpu = "sparc" if (prefix.root() / "sparc-elf").exists() else "mips"
    readable = subprocess.check_output(
        [prefix.tool(f"{cpu}-elf-c++filt")], input="\n".join(mangled) + "\n", encoding="utf-8"
    )
    return dict(zip(mangled, readable.splitlines(), strict=True))
