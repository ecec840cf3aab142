"""The Linux root of the prefix, and the commands that the tests run in it."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import pytest

TOP = Path(os.environ["AES_ISE_TOP"])
PROGRAMS = Path(__file__).parent / "programs"
PREFIX = Path(shutil.which("aes-ise")).resolve().parents[1]
ROOT = PREFIX / "mipsel-linux-gnu/root"
LIBRARIES = ROOT / "usr/lib/mipsel-linux-gnu"
OPENSSL = ROOT / "usr/bin/openssl"
FAST = "sbox4s,mixcol4s,clmul"
WITH_PROVIDER = {"OPENSSL_CONF": "/etc/ssl/aes-ise.cnf"}

needs_the_root = pytest.mark.skipif(not ROOT.exists(), reason="./build.sh linux adds the root")

Done = subprocess.CompletedProcess[str]


def run(*command: object, stdin: str = "", **environment: str) -> Done:
    words = [str(word) for word in command]
    options = {"capture_output": True, "text": True, "errors": "replace", "timeout": 1800}
    return subprocess.run(words, input=stdin, env=os.environ | environment, **options)


def output_of(done: Done) -> str:
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def emulator(units: str, root: Path = ROOT, cpu: str = "24Kf") -> list[str]:
    """Without the plugin, which is faster."""
    return ["qemu-mipsel", "-L", str(root), "-cpu", f"{cpu},aes-ise={units}"]


def aes_ise(command: str, *arguments: object, **environment: str) -> Done:
    return run("aes-ise", command, "--sysroot", ROOT, *arguments, **environment)


def report(command: str, folder: Path, *arguments: object, **environment: str) -> dict[str, Any]:
    done = aes_ise(command, "--json", folder / "report.json", *arguments, **environment)
    assert done.returncode in (0, 1), done.stderr
    return json.loads((folder / "report.json").read_text())


def compiled(source: Path, output: Path, *flags: object) -> Path:
    includes = f"-I{ROOT}/usr/include", f"-I{ROOT}/usr/include/mipsel-linux-gnu", f"-L{LIBRARIES}"
    options = "-O2", "-g", "-Wall", "-Wextra", "-Werror", *includes
    output_of(run("mipsel-linux-gnu-gcc", *options, source, *flags, "-o", output))
    return output
