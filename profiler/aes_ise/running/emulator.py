"""Starts QEMU on a program or a board image, and waits for it."""

import contextlib
import math
import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise.executables.elf import Program
from aes_ise.running.limits import TIME_STATUS
from aes_ise.running.plugin import Session, escape_commas

# QEMU's CPUs with what each has, in the terms of Program.needs.  The first best one is taken.
QEMU_CPUS: dict[str, dict[str, set[str]]] = {
    "sparc": {"LEON3": set()},
    "mips": {
        "24Kf": set(),
        "74Kf": {"dsp"},
        "34Kf": {"dsp", "mt"},
        "microAptiv": {"dsp", "micromips"},
        "P5600": {"eva", "msa", "nan2008"},
    },
}
# A board's time goes by its instructions, so that its timers repeat. Each takes 2**shift ns,
# which on every board is 1.28 cycles of the clock that QEMU gives it.
BOARDS = {
    "leon2_generic": ("sparc", ["-icount", "shift=5,sleep=off"]),
    "leon3_generic": ("sparc", ["-icount", "shift=5,sleep=off"]),
    "malta": ("mips", ["-icount", "shift=2,sleep=off", "-semihosting"]),
}
BOARD_OPTIONS = ["-nodefaults", "-no-user-config", "-display", "none", "-no-reboot"]
# Malta's LED display has no window to go to, and we explain a signal ourselves.
BOARD_CHATTER = re.compile(rb".*('vc' is not a valid char driver|terminating on signal).*\n")
# runtime/boards/console.c reads these as a terminal would.
END_OF_FILE, LITERAL_NEXT = b"\x04", b"\x16"

SIGNAL_STATUS = 128
PASSED_ON = {
    signal.SIGHUP,
    signal.SIGINT,
    signal.SIGQUIT,
    signal.SIGTERM,
    signal.SIGUSR1,
    signal.SIGUSR2,
}
SENT_BY_TERMINAL = 0x80  # SI_KERNEL
POLL_SECONDS = 0.1
GRACE_SECONDS = 3


@dataclass(frozen=True)
class Outcome:
    """`status` is as a shell gives it.  `signal` tells a crash from exit(128 + N)."""

    status: int
    signal: int | None
    stdout: bytes = b""
    stderr: bytes = b""
    """Only its end."""
    stdout_digest: str = ""
    timed_out: bool = False


class Deadline:
    """QEMU first gets the signal that lets the plugin report, which a program could ignore."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + (seconds or math.inf)
        self.has_passed = False

    def enforce(self, qemu: subprocess.Popen[bytes]) -> None:
        overdue = time.monotonic() - self._end
        if overdue > 0 and not self.has_passed:
            self.has_passed = True
            qemu.terminate()
        elif overdue > GRACE_SECONDS:
            qemu.kill()


def _cpu_for(program: Program) -> str:
    cpus = QEMU_CPUS[program.arch]
    return min(cpus, key=lambda name: len(program.needs - cpus[name]))


def command_line(
    session: Session, arguments: Sequence[str], gdb_socket: Path | None = None
) -> list[str]:
    program = session.request.program
    target = program.arch + ("" if program.is_big_endian else "el")
    options = ["-cpu", f"{_cpu_for(program)},aes-ise={session.request.units}"]
    options += session.qemu_options()
    if session.request.model and session.request.repeats:
        # glibc's start-up reads random bytes from the loader.
        options += ["-seed", "1"]
    if not program.board:
        options += ["-L", str(program.sysroot.absolute())] if program.sysroot else []
        for name, value in session.request.environment.items():
            options += ["-E", f"{name}={value}"]
        options += ["-g", str(gdb_socket)] if gdb_socket else []
        return [str(prefix.tool(f"qemu-{target}")), *options, "--", str(program.path), *arguments]

    arch, machine_options = BOARDS.get(program.board, (None, []))
    if arch != program.arch:
        known = ", ".join(BOARDS)
        raise AesIseError(f"{program.path} is for the board '{program.board}'; QEMU has {known}")
    if arguments:
        raise AesIseError(f"{program.path} is an image for a board, and takes no arguments")
    if gdb_socket:
        options += ["-S", "-gdb", "chardev:gdb", "-chardev"]
        options += [f"socket,id=gdb,path={escape_commas(gdb_socket)},server=on,wait=off"]
    options += ["-M", program.board, *machine_options, *BOARD_OPTIONS, "-serial", "stdio"]
    return [str(prefix.tool(f"qemu-system-{target}")), *options, "-kernel", str(program.path)]


def for_console(data: bytes) -> bytes:
    for special in LITERAL_NEXT, END_OF_FILE:
        data = data.replace(special, LITERAL_NEXT + special)
    return data


def _feed_console(console: IO[bytes]) -> None:
    # In the background, a read from the terminal would otherwise stop the whole job.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
    with contextlib.suppress(OSError), console:
        try:
            while data := os.read(0, 4096):
                console.write(for_console(data))
                console.flush()
        finally:
            console.write(END_OF_FILE)


def outcome_of(code: int, session: Session, deadline: Deadline, stderr: bytes = b"") -> Outcome:
    is_board = bool(session.request.program.board)
    if is_board:
        stderr = BOARD_CHATTER.sub(b"", stderr)
    if deadline.has_passed:
        return Outcome(TIME_STATUS, None, stderr=stderr, timed_out=True)
    if code < 0:
        return Outcome(SIGNAL_STATUS - code, -code, stderr=stderr)
    # A board's trap handler exits with the status that the matching signal would give.
    is_trap = is_board and SIGNAL_STATUS < code <= SIGNAL_STATUS + signal.SIGTERM
    return Outcome(code, code - SIGNAL_STATUS if is_trap else None, stderr=stderr)


def _output_has_no_reader() -> bool:
    output = select.poll()
    output.register(1, 0)
    return any(events & select.POLLERR for _, events in output.poll(0))


def _supervise(
    command: Sequence[str], board_log: IO[bytes] | None, deadline: Deadline
) -> tuple[int, int | None]:
    """Passes signals on.  Returns QEMU's return code and the last signal."""
    awaited = PASSED_ON | {signal.SIGCHLD}
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    interruption: int | None = None
    try:
        qemu = subprocess.Popen(
            command,
            stdin=subprocess.PIPE if board_log else None,
            stderr=board_log,
            close_fds=False,
            preexec_fn=lambda: signal.pthread_sigmask(signal.SIG_SETMASK, old_mask),
        )
        if qemu.stdin:
            threading.Thread(target=_feed_console, args=[qemu.stdin], daemon=True).start()
        while qemu.poll() is None:
            deadline.enforce(qemu)
            received = signal.sigtimedwait(awaited, POLL_SECONDS)
            if received is None:
                # A board's QEMU ignores SIGPIPE.
                if board_log and not interruption and _output_has_no_reader():
                    interruption = signal.SIGPIPE
                    qemu.terminate()
            elif received.si_signo != signal.SIGCHLD:
                interruption = received.si_signo
                if received.si_code != SENT_BY_TERMINAL:
                    qemu.send_signal(interruption)
        while late := signal.sigtimedwait(PASSED_ON, 0):
            interruption = late.si_signo
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)
    return qemu.returncode, interruption


def run_attached(session: Session, command: Sequence[str]) -> Outcome:
    """On our own streams and signals.  This outlives an interrupt, so a report can follow it."""
    deadline = Deadline(session.request.limits.seconds)
    if not session.request.program.board:
        return outcome_of(_supervise(command, None, deadline)[0], session, deadline)
    with tempfile.TemporaryFile() as log:
        code, interruption = _supervise(command, log, deadline)
        log.seek(0)
        # A board's QEMU takes a signal as a request to shut down, and then exits with 0.
        outcome = outcome_of(code or -(interruption or 0), session, deadline, log.read())
    with contextlib.suppress(OSError):
        sys.stderr.write(outcome.stderr.decode(errors="replace"))
    return outcome
