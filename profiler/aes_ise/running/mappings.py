"""Answers the plugin when it asks where some code comes from; see plugin/images.h."""

import contextlib
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

Describer = Callable[[int, Path | None, int], Iterable[str]]
"""Gives the settings for an address, which holds that offset of that file, or of none."""


def _mapping_at(process: int, host_address: int) -> tuple[Path | None, int]:
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{process}/maps").read_bytes().split(b"\n")[:-1]:
            span, _, offset, _, inode, *name = line.split(maxsplit=5)
            start, end = (int(part, 16) for part in span.split(b"-"))
            if start <= host_address < end and int(inode):
                return Path(os.fsdecode(name[0])), int(offset, 16) + host_address - start
    return None, 0


@contextlib.contextmanager
def answering(folder: Path, describe: Describer) -> Iterator[None]:
    failures: list[BaseException] = []

    def serve(questions: int, answered: int) -> None:
        while words := os.read(questions, 256).split():
            process, address, host_address = map(int, words)
            try:
                lines = describe(address, *_mapping_at(process, host_address))
                (folder / "answer").write_text("".join(f"{line}\n" for line in lines))
            except BaseException as error:
                failures.append(error)
                os.kill(process, signal.SIGKILL)
            os.write(answered, b"\n")

    with contextlib.ExitStack() as stack:
        pipes = []
        for name in "question", "answered":
            os.mkfifo(folder / name)
            pipes.append(os.open(folder / name, os.O_RDWR))
            stack.callback(os.close, pipes[-1])
        server = threading.Thread(target=serve, args=pipes, daemon=True)
        # The signals must stay with the thread that waits for the emulator.
        old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        server.start()
        signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)
        try:
            yield
        finally:
            while server.is_alive():
                os.write(pipes[0], b"\n")
                server.join(0.1)
            if failures:
                raise failures[0]
