"""A checkout with the real build.sh and engine, the stand-in's stages, and a cache of its own."""

import hashlib
import os
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

STAND_IN = Path(__file__).resolve().parent / "stand_in"
TOP = STAND_IN.parents[2]


class Checkout:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.top = home / "checkout"
        self.cache = home / "cache/aes-ise"
        self.tarball = home / "upstream/toy-1.0.tar.gz"
        self.env = {
            "PATH": f"{home}/bin:{os.environ['PATH']}",
            "HOME": str(home),
            "XDG_CACHE_HOME": str(home / "cache"),
        }
        shutil.copytree(STAND_IN, self.top, ignore=shutil.ignore_patterns("toy-1.0"))
        shutil.copytree(TOP / "stages/engine", self.top / "stages/engine")
        shutil.copy(TOP / "build.sh", self.top)
        self.tarball.parent.mkdir()
        with tarfile.open(self.tarball, "w:gz") as archive:
            archive.add(STAND_IN / "toy-1.0", "toy-1.0")
        self.hash = hashlib.sha256(self.tarball.read_bytes()).hexdigest()
        self.pin(self.tarball.as_uri())
        # No test may reach the machine's package manager.
        self.command("apt-get", "exit 100")
        self.command("sudo", "exit 1")

    @property
    def prefix(self) -> Path:
        return self.top / "toolchain"

    def pin(self, url: str) -> None:
        (self.top / "stages/sources.tsv").write_text(f"toy\t1.0\t-\t{url}\t{self.hash}\n")

    def command(self, name: str, script: str) -> None:
        """Puts a shell script first on PATH."""
        path = self.home / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def start(self, *arguments: str | Path, **env: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [self.top / "build.sh", "--target", "sparc", *arguments],
            env=self.env | env,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def run(self, *arguments: str | Path, **env: str) -> tuple[int, str]:
        process = self.start(*arguments, **env)
        output = process.communicate(timeout=300)[0]
        return process.returncode, output

    def build(self, *arguments: str | Path, **env: str) -> list[str]:
        """Runs build.sh, which must succeed, and returns the stages that it built."""
        status, output = self.run(*arguments, **env)
        assert status == 0, output
        return re.findall(r"\d\] (\S+) [^[]*built in", output)

    def refusal(self, *arguments: str | Path, **env: str) -> str:
        status, output = self.run(*arguments, **env)
        assert status == 1, output
        return output

    def toy_says(self, prefix: Path | None = None) -> str:
        toy = (prefix or self.prefix) / "bin/sparc-elf-toy"
        return " ".join(subprocess.check_output([toy], text=True).split())

    def replace(self, path: str, old: str, new: str) -> None:
        text = (self.top / path).read_text()
        assert old in text
        (self.top / path).write_text(text.replace(old, new))

    def git(self, folder: Path, *arguments: str | Path) -> None:
        identity = ["-c", "user.name=A User", "-c", "user.email=user@example.invalid"]
        subprocess.run(["git", *identity, *arguments], cwd=folder, env=self.env, check=True)


@pytest.fixture
def checkout() -> Iterator[Checkout]:
    # Not under tmp_path, which may hold characters that the cache's path may not.
    with TemporaryDirectory(prefix="aes-ise-build.", dir="/tmp") as home:
        yield Checkout(Path(home))


@pytest.fixture
def built(checkout: Checkout) -> Checkout:
    assert checkout.build() == ["toy-sparc", "report", "notes"]
    return checkout
