"""The firmware's frames open under OpenSSL, and its budgets can fail."""

import shutil
import subprocess
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

EXAMPLE = Path(__file__).parents[2] / "examples/telemetry"


def run(*command: object) -> subprocess.CompletedProcess[str]:
    words = list(map(str, command))
    return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@pytest.fixture(scope="module")
def build(tmp_path_factory: pytest.TempPathFactory) -> Path:
    compiler = shutil.which("sparc-elf-gcc")
    if not compiler:
        pytest.skip("the toolchain was built without sparc")
    toolchain = Path(compiler).parents[1] / "share/aes-ise/sparc-elf.cmake"
    folder = tmp_path_factory.mktemp("telemetry")
    for step in (
        ["-S", EXAMPLE, "-B", folder, "--toolchain", toolchain, "-DCMAKE_C_FLAGS=-Werror"],
        ["--build", folder],
    ):
        result = run("cmake", *step)
        assert result.returncode == 0, result.stdout + result.stderr
    return folder


def test_frames(build: Path) -> None:
    frames = map(bytes.fromhex, run("aes-ise", "run", build / "telemetry").stdout.split())
    opened = []
    for frame in frames:
        header, number = frame[:6], frame[1]
        data = AESGCM(bytes([0x11 * number]) * 32).decrypt(bytes(6) + header, frame[6:], header)
        opened.append((number, header[5], data))
    assert opened == [(1 + i // 3, i % 3, bytes(range(i + 1, i + 65))) for i in range(6)]


def test_budgets(build: Path) -> None:
    result = run("ctest", "--test-dir", build, "--output-on-failure")
    assert "0 tests failed out of 2" in result.stdout, result.stdout
    run("cmake", "-DBUDGETS=link_seal:call-cycles=500", build)
    result = run("ctest", "--test-dir", build, "--output-on-failure")
    assert result.returncode and "over the budget of 500" in result.stdout


def test_no_key_is_left(build: Path) -> None:
    secret = build / "master_key"
    secret.write_bytes(bytes(range(32)))
    options = ["--secret-variable", "master_key", "--secret", secret]
    result = run("aes-ise", "leak", *options, "--residue", "link_close", build / "telemetry")
    assert result.returncode == 0, result.stdout + result.stderr
