"""Runs a program on one batch of records after another, so that memory stays bounded."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aes_ise.errors import AesIseError
from aes_ise.power.models import MODELS
from aes_ise.power.records import Experiment, Records
from aes_ise.profiling.profiles import require_report
from aes_ise.running.capture import run_captured
from aes_ise.running.endings import describe_ending, refuse_if_limited
from aes_ise.running.plugin import RawReport, Request, open_session

# The first batch is short, since only it tells how long a trace is.
FIRST_BATCH = 16
MOST_TRACES_IN_BATCH = 2000
BYTES_IN_BATCH = 6 << 20
MOST_EMULATORS = 4

Samples = NDArray[np.uint8] | NDArray[np.float32]


class Batch(NamedTuple):
    records: Records
    samples: Samples
    """By trace, instruction and model."""
    path: list[int]
    """The address of each instruction."""
    varies: bool
    """Whether the traces differ by more than their noise."""


@dataclass(frozen=True)
class Simulation:
    request: Request
    arguments: Sequence[str]
    experiment: Experiment
    models: Sequence[str]
    noise: float
    seed: int

    def _misaligned(self, address: int) -> AesIseError:
        return AesIseError(
            f"the traces part ways after {self.request.program.symbols.describe(address)}, so they "
            "cannot be aligned; 'aes-ise leak' finds branches on a secret"
        )

    def _check(self, report: RawReport, count: int) -> None:
        for name in self.request.roles:
            self.request.program.symbols.require_functions(name)
        if report["threads"] > 1:
            raise AesIseError("the program started threads, which cannot be traced")
        if report["is_too_long"]:
            raise AesIseError("a trace has over a million points; choose a smaller --function")
        if not report["traces"] or not report["path"]:
            raise AesIseError("the function never ran; it may have been inlined")
        if report["traces"] != count:
            raise AesIseError(
                f"the program called the function {report['traces']:,} times for {count:,} records "
                f"of {self.experiment.record_bytes} bytes; it has to call it once for each"
            )
        if "strayed_after" in report:
            raise self._misaligned(report["strayed_after"])

    def _batch(self, first: int, count: int) -> Batch:
        random = np.random.default_rng([self.seed, first])
        records = self.experiment.records(count, random)
        with open_session(self.request) as session:
            outcome = run_captured(session, self.arguments, records.stream)
            report = require_report(session, outcome)
            refuse_if_limited(self.request, outcome, report)
            if ending := describe_ending(self.request, outcome, report):
                raise AesIseError(ending)
            if outcome.status:
                said = outcome.stderr.decode(errors="replace").strip().splitlines()[-1:]
                failure = f"the program exited with status {outcome.status}"
                raise AesIseError(": ".join([failure, *said]))
            self._check(report, count)
            every_model = np.fromfile(session.trace, np.uint8).reshape(count, -1, len(MODELS))
        exact = every_model.take([list(MODELS).index(name) for name in self.models], axis=2)
        samples: Samples = exact
        if self.noise:
            samples = (
                random.standard_normal(exact.shape, np.float32) * np.float32(self.noise) + exact
            )
        return Batch(records, samples, report["path"], bool((exact != exact[0]).any()))

    def _later_batches(self, traces: int, size: int) -> Iterator[Batch]:
        emulators = min(MOST_EMULATORS, len(os.sched_getaffinity(0)))
        running: deque[Future[Batch]] = deque()
        with ThreadPoolExecutor(emulators) as pool:
            for first in range(FIRST_BATCH, traces, size):
                running.append(pool.submit(self._batch, first, min(size, traces - first)))
                if len(running) > emulators:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()

    def batches(self, traces: int) -> Iterator[Batch]:
        first = self._batch(0, min(traces, FIRST_BATCH))
        yield first
        trace_bytes = len(first.path) * len(MODELS) + self.experiment.record_bytes
        size = min(MOST_TRACES_IN_BATCH, max(2, BYTES_IN_BATCH // trace_bytes))
        varies = first.varies
        for batch in self._later_batches(traces, size):
            if batch.path != first.path:
                same = np.equal(*zip(*zip(batch.path, first.path, strict=False), strict=True))
                raise self._misaligned(first.path[int(same.argmin()) - 1])
            varies |= batch.varies
            yield batch
        if not varies:
            raise AesIseError("every trace is the same, so the function does not use the records")
