"""Offers QEMU's debugger socket on the loopback interface.

Given a port, user-mode QEMU would listen on every interface, so it gets a Unix socket instead.
"""

import contextlib
import select
import signal
import socket
import threading
import time
from pathlib import Path

from aes_ise.errors import AesIseError

LOOPBACK = "127.0.0.1"
POLL_SECONDS = 0.02


class GdbRelay:
    """Port 0 takes any free port."""

    def __init__(self, port: int, qemu_socket: Path) -> None:
        try:
            self._listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]
            raise AesIseError(f"cannot listen on {LOOPBACK}:{port}: {cause}") from None
        self.address = f"{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._qemu_socket = qemu_socket
        self._is_attached = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        # The thread inherits this mask, and so leaves every signal to the main one.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        self._thread.start()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def _connect(self, qemu: socket.socket) -> None:
        while True:
            with contextlib.suppress(FileNotFoundError, ConnectionRefusedError):
                return qemu.connect(str(self._qemu_socket))
            time.sleep(POLL_SECONDS)

    def _serve(self) -> None:
        with self._listener:
            gdb, _ = self._listener.accept()
        with contextlib.suppress(OSError), gdb, socket.socket(socket.AF_UNIX) as qemu:
            gdb.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._connect(qemu)
            self._is_attached = True
            while True:
                for source in select.select([gdb, qemu], [], [])[0]:
                    data = source.recv(65536)
                    if not data:
                        return
                    (qemu if source is gdb else gdb).sendall(data)

    def finish(self) -> None:
        """After QEMU has ended: passes on its last packet, which holds the exit status."""
        if self._is_attached:
            self._thread.join(timeout=5)
