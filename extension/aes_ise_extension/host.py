"""The checkout, the host's tools, and the one kind of error."""

import os
import re
import subprocess
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


class Mistake(Exception):
    """Its text is one line, which starts with the file."""


def attempt(*command: str | Path, feed: str = "") -> subprocess.CompletedProcess[str]:
    """In the C locale, since the callers read the tools' messages."""
    return subprocess.run(
        command,
        input=feed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"LC_ALL": "C"},
    )


def first_error(done: subprocess.CompletedProcess[str]) -> str:
    lines = (done.stderr + done.stdout).splitlines() or [f"exit status {done.returncode}"]
    causes = [line for line in lines if re.search(r"error|undefined reference|not found", line)]
    return re.sub(r"(:\d+)(:\d+)?: (fatal )?error:", r"\1:", (causes or lines)[0])


def run(*command: str | Path, feed: str = "") -> str:
    done = attempt(*command, feed=feed)
    if done.returncode:
        raise Mistake(first_error(done))
    return done.stdout
