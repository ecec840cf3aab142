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
    longest_call_cycles: int = 0


@dataclass
class Group:
    """The code of one source line or inlined function, wherever it lies."""

    name: str
    instructions: int = 0
    cycles: int = 0
    stalls: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Sizes:
    """Bytes of the linked program, by kind of section."""

    code: int
    read_only: int
    data: int
    bss: int


@dataclass(frozen=True)
class Call:
    """The calls from one instruction to one function, with all that they cost."""

    callee: str
    calls: int
    instructions: int
    cycles: int


@dataclass(frozen=True)
class InstructionProfile:
    address: int
    function: str
    count: int
    cycles: int
    stalls: dict[str, int]
    calls: list[Call]


@dataclass(frozen=True)
class Misses:
    """The misses in one function or variable, and whose lines they evicted."""

    name: str
    misses: int
    evicts: dict[str, int]


@dataclass(frozen=True)
class CacheProfile:
    miss_cycles: int
    accesses: int
    misses: int
    symbols: list[Misses]


@dataclass
class Profile:
    """`groups` and `listing` are filled only on request.  The JSON report has no `listing`."""

    program: str
    cpu: str
    model: dict[str, object]
    status: int
    instructions: int
    cycles: int
    stalls: dict[str, int]
    units: dict[str, int]
    sizes: Sizes
    stack_bytes: int
    caches: dict[str, CacheProfile]
    notes: list[str]
    functions: list[FunctionProfile]
    backtrace: list[str]
    groups: list[Group]
    listing: list[InstructionProfile]
