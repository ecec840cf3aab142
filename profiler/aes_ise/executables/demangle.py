"""C++ names as their source spells them."""

from collections.abc import Iterable

from aes_ise import prefix, processes


def demangled(names: Iterable[str]) -> dict[str, str]:
    """Leaves out the names that are not mangled, so a C program costs no process."""
    mangled = sorted({name for name in names if name.startswith("_Z") and name.isprintable()})
    if not mangled:
        return {}
    # Both CPUs' tools read the same names, and a prefix may have only one.
    cpu = "sparc" if (prefix.root() / "sparc-elf").exists() else "mips"
    readable = processes.run([prefix.tool(f"{cpu}-elf-c++filt")], "\n".join(mangled) + "\n").stdout
    return dict(zip(mangled, readable.splitlines(), strict=True))
