"""Runs a program with its input in a file, and reads its output without keeping more than asked."""

import contextlib
import hashlib
import os
import selectors
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from aes_ise import processes
from aes_ise.running.emulator import (
    END_OF_FILE,
    POLL_SECONDS,
    Deadline,
    Outcome,
    command_line,
    for_console,
    outcome_of,
)
from aes_ise.running.plugin import Session

CHUNK_BYTES = 1 << 16
KEPT_ERROR_BYTES = 4096


def _watch(qemu: subprocess.Popen[bytes], session: Session, keeps_output: bool) -> Outcome:
    deadline = Deadline(session.request.limits.seconds)
    output, errors, digest = bytearray(), b"", hashlib.sha256()
    with selectors.DefaultSelector() as streams:
        for stream in filter(None, (qemu.stdout, qemu.stderr)):
            streams.register(stream, selectors.EVENT_READ)
        while streams.get_map():
            deadline.enforce(qemu)
            # A child may keep the streams open.  Once QEMU has ended, all its own output is there.
            had_ended = qemu.poll() is not None
            ready = streams.select(POLL_SECONDS)
            if had_ended and (not ready or deadline.has_passed):
                break
            for key, _ in ready:
                if not (data := os.read(key.fd, CHUNK_BYTES)):
                    streams.unregister(key.fileobj)
                elif key.fileobj is qemu.stderr:
                    errors = (errors + data)[-KEPT_ERROR_BYTES:]
                else:
                    digest.update(data)
                    output += data if keeps_output else b""
    while qemu.poll() is None:
        deadline.enforce(qemu)
        with contextlib.suppress(subprocess.TimeoutExpired):
            qemu.wait(POLL_SECONDS)
    outcome = outcome_of(qemu.returncode, session, deadline, errors)
    return replace(outcome, stdout=bytes(output), stdout_digest=digest.hexdigest())


def run_captured(
    session: Session, arguments: Sequence[str], stdin: IO[bytes] | bytes, keeps_output: bool = False
) -> Outcome:
    """With no environment, and with input in a file, so that every run reads it alike."""
    is_board = bool(session.request.program.board)
    with contextlib.ExitStack() as files:
        if is_board and not isinstance(stdin, bytes):
            stdin = stdin.read()
        if isinstance(stdin, bytes):
            path = session.folder / "stdin"
            path.write_bytes(for_console(stdin) + END_OF_FILE if is_board else stdin)
            stdin = files.enter_context(path.open("rb"))
        command = command_line(session, arguments)
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        with processes.started(command, stdin=stdin, env={}, **pipes) as qemu:
            return _watch(qemu, session, keeps_output)
