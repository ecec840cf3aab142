"""What a profiled run found.  The field names are the keys of the JSON report."""

from dataclasses import dataclass, field


@dataclass
class FunctionProfile:
    """The total_ figures and stack_bytes include callees; the others are the function's own."""

    name: str
    address: int
    bytes: int
    calls: int = 0
    instructions: int = 0
    cycles: int = 0
    total_instructions: int = 0
    total_cycles: int = 0
    stack_bytes: int = 0
    stalls: dict[str, int] = field(default_factory=dict)
    units: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Sizes:
    """Bytes of the linked program, by kind of section."""

    code: int
    read_only: int
    data: int
    bss: int
