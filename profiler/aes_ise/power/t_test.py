"""Welch's t-test of a fixed value against random ones, at every instruction and in every model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aes_ise.power.simulation import Batch

THRESHOLD = 4.5
# Keeps t finite where both groups are constant.
LEAST_VARIANCE = 1e-12


@dataclass(frozen=True)
class TTest:
    traces: int
    path: list[int]
    models: Sequence[str]
    t: NDArray[np.float64]
    """By instruction and model.  It is positive where the fixed group draws more."""


class _Moments:
    def __init__(self) -> None:
        self.count = 0
        self._sums: Any = 0.0
        self._squares: Any = 0.0

    def add(self, samples: NDArray[Any]) -> None:
        self.count += len(samples)
        self._sums += samples.sum(axis=0, dtype=np.float64)
        self._squares += np.einsum("ijk,ijk->jk", samples, samples, dtype=np.float64)

    def mean(self) -> NDArray[np.float64]:
        return np.asarray(self._sums / self.count)

    def variance_of_mean(self) -> NDArray[np.float64]:
        return np.asarray((self._squares / self.count - self.mean() ** 2) / (self.count - 1))


def t_test(batches: Iterable[Batch], models: Sequence[str]) -> TTest:
    fixed, random = _Moments(), _Moments()
    for batch in batches:
        fixed.add(batch.samples[batch.records.is_fixed])
        random.add(batch.samples[~batch.records.is_fixed])
    variance = np.maximum(fixed.variance_of_mean() + random.variance_of_mean(), LEAST_VARIANCE)
    t = (fixed.mean() - random.mean()) / np.sqrt(variance)
    return TTest(fixed.count + random.count, batch.path, models, t)
