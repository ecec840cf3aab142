"""Correlation power analysis of AES's first round, on the weight of each S-box's output."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aes_ise.power.records import Bytes
from aes_ise.power.simulation import Batch

KEY_BYTES = 16
MOST_INSTRUCTIONS = 4096
FIRST_LOOK = 5
GROWTH_BETWEEN_LOOKS = 1.2
LEAST_VARIANCE = 1e-9


class Look(NamedTuple):
    """How one byte's attack stands.  The right guess has rank 1 if it beats every other."""

    guess: int
    rank: int
    correlation: float
    instruction: int
    """Where in the trace the best guess correlates best."""


@dataclass(frozen=True)
class Attack:
    key: bytes
    path: list[int]
    looks: dict[int, list[Look]]
    """For each byte, by the number of traces so far."""

    @property
    def traces(self) -> int:
        return max(self.looks)

    def traces_to_recover(self, byte: int) -> int | None:
        """From there on, the right guess stays ahead."""
        last_miss = max((n for n, looks in self.looks.items() if looks[byte].rank > 1), default=0)
        return min((n for n in self.looks if n > last_miss), default=None)


def _sbox() -> Bytes:
    """The inverse in GF(2^8), read from the powers of 3, and then the affine map."""
    powers = [1]
    while len(powers) < 255:
        powers.append(powers[-1] ^ powers[-1] << 1 ^ (powers[-1] >> 7) * 0x11B)
    inverse = np.zeros(256, np.uint16)
    inverse[powers] = [powers[-exponent] for exponent in range(255)]
    shifted = np.bitwise_xor.reduce([inverse << bits for bits in range(5)])
    return np.asarray(shifted ^ shifted >> 8 ^ 0x63).astype(np.uint8)


class _Sums:
    """Traces with the same input byte get the same prediction, so their sum is all that counts."""

    def __init__(self, instructions: int) -> None:
        values = np.arange(256)
        weights = np.unpackbits(_sbox()[:, None], axis=1).sum(axis=1, dtype=np.float64)
        self._predictions = weights[values[:, None] ^ values]
        self._counts = np.zeros((KEY_BYTES, 256))
        self._by_value = np.zeros((KEY_BYTES, 256, instructions))
        self._squares = np.zeros(instructions)
        self.count = 0

    def add(self, inputs: Bytes, power: NDArray[np.float64]) -> None:
        self.count += len(power)
        self._squares += np.square(power).sum(axis=0)
        for byte in range(KEY_BYTES):
            has_value = inputs[:, byte] == np.arange(256)[:, None]
            self._counts[byte] += has_value.sum(axis=1)
            self._by_value[byte] += has_value @ power

    def _correlations(self, byte: int) -> NDArray[Any]:
        """By guess and instruction."""
        counts, sums = self._counts[byte], self._by_value[byte]
        centred = self._predictions - (self._predictions @ counts / self.count)[:, None]
        of_guess = np.maximum(np.square(centred) @ counts, LEAST_VARIANCE)
        of_power = np.maximum(self._squares - sums.sum(axis=0) ** 2 / self.count, LEAST_VARIANCE)
        return np.asarray(centred @ sums / np.sqrt(of_guess)[:, None] / np.sqrt(of_power))

    def look(self, byte: int, right: int) -> Look:
        correlations = np.abs(self._correlations(byte))
        scores = correlations.max(axis=1).round(9)
        guess = int(scores.argmax())
        rank = int((scores >= scores[right]).sum())
        return Look(guess, rank, float(scores[guess]), int(correlations[guess].argmax()))


def attack(batches: Iterable[Batch], key: bytes, traces: int) -> Attack:
    """An instruction's power is the sum of its models."""
    sums: _Sums | None = None
    looks: dict[int, list[Look]] = {}
    next_look = FIRST_LOOK
    for batch in batches:
        inputs = batch.records.inputs
        power = batch.samples[:, :MOST_INSTRUCTIONS].sum(axis=2, dtype=np.float64)
        sums = sums or _Sums(power.shape[1])
        while len(power):
            taken = next_look - sums.count
            sums.add(inputs[:taken], power[:taken])
            inputs, power = inputs[taken:], power[taken:]
            if sums.count == next_look:
                looks[next_look] = [sums.look(byte, key[byte]) for byte in range(KEY_BYTES)]
                next_look = min(traces, math.ceil(next_look * GROWTH_BETWEEN_LOOKS))
    return Attack(key[:KEY_BYTES], batch.path, looks)
