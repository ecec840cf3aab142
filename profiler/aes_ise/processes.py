"""Starts other programs in such a way that a signal to this command ends them all at once."""

import contextlib
import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)

_running: set[int] = set()
_received: list[int] = []


class Interrupted(BaseException):
    def __init__(self, number: int) -> None:
        self.signal = number


def _kill_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _on_signal(number: int, _frame: object) -> None:
    """Only the first counts, so that nothing interrupts the cleaning up."""
    if not _received:
        _received.append(number)
        for leader in list(_running):
            _kill_group(leader)
        raise Interrupted(number)


@contextlib.contextmanager
def supervision() -> Iterator[None]:
    """Every temporary file, ours or a tool's, lies in one folder that goes at the end."""
    with tempfile.TemporaryDirectory(prefix="aes-ise.") as folder:
        _received.clear()
        tempfile.tempdir = os.path.abspath(folder)
        try:
            for number in ENDING_SIGNALS:
                if signal.getsignal(number) != signal.SIG_IGN:
                    signal.signal(number, _on_signal)
            yield
        finally:
            _received.append(0)
            tempfile.tempdir = None


@contextlib.contextmanager
def started(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[Any]]:  # noqa: ANN401
    """Under supervision it gets a session of its own, so that what it starts is killed with it."""
    is_supervised = _on_signal in map(signal.getsignal, ENDING_SIGNALS)
    with subprocess.Popen(command, start_new_session=is_supervised, **options) as process:
        _running.add(process.pid)
        try:
            if any(_received):
                raise Interrupted(_received[0])
            yield process
        finally:
            _running.discard(process.pid)
            if process.poll() is None:
                _kill_group(process.pid)
                process.kill()


def run(
    command: Sequence[str | Path],
    stdin: str = "",
    environment: Mapping[str, str] = os.environ,
    folder: Path | None = None,
) -> subprocess.CompletedProcess[str]:
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {**environment, "TMPDIR": tempfile.gettempdir()}
    with started(command, env=env, cwd=folder, encoding="utf-8", errors="replace", **pipes) as tool:
        stdout, stderr = tool.communicate(stdin)
    return subprocess.CompletedProcess(command, tool.returncode, stdout, stderr)
