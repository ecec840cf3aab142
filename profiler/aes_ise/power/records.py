"""What a program reads for each trace: its key, its input and random bytes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]


class Records(NamedTuple):
    """Each array has a row for each trace."""

    keys: Bytes
    inputs: Bytes
    is_fixed: NDArray[np.bool_]
    stream: bytes
    """As the program reads them, in shares."""


@dataclass(frozen=True)
class Experiment:
    key: bytes
    input: bytes
    random_bytes: int
    shares: int
    varies_key: bool
    has_fixed_group: bool
    zeroes_masks: bool

    @property
    def record_bytes(self) -> int:
        return (len(self.key) + len(self.input)) * self.shares + self.random_bytes

    def records(self, count: int, random: np.random.Generator) -> Records:
        """The groups are interleaved at random, so that nothing else can tell them apart."""

        def draw(width: int) -> Bytes:
            return random.integers(0, 256, (count, width), np.uint8)

        def masks(width: int) -> Bytes:
            return draw(width) * np.uint8(not self.zeroes_masks)

        def values(fixed: bytes, varies: bool) -> Bytes:
            keeps = is_fixed[:, None] | (not varies)
            return np.where(keeps, np.frombuffer(fixed, np.uint8), draw(len(fixed)))

        def split(whole: Bytes) -> list[Bytes]:
            others = [masks(whole.shape[1]) for _ in range(self.shares - 1)]
            return [np.bitwise_xor.reduce([whole, *others]), *others]

        is_fixed = random.permutation(count) < (count // 2 if self.has_fixed_group else 0)
        keys, inputs = values(self.key, self.varies_key), values(self.input, not self.varies_key)
        stream = np.hstack([*split(keys), *split(inputs), masks(self.random_bytes)])
        return Records(keys, inputs, is_fixed, stream.tobytes())
