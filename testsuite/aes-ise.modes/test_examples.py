"""examples/enc.c against `openssl enc`, and examples/gcm_packet.c against OpenSSL's GCM."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BOARDS = {"sparc": ["sparc-elf-gcc"], "mips": ["mips-elf-gcc"], "mipsel": ["mips-elf-gcc", "-EL"]}
MODES = ["ecb", "cbc", "cfb", "cfb1", "cfb8", "ofb", "ctr"]
KEY, IV = bytes(range(32)).hex(), "f0" * 8 + "ff" * 8
CBC = ["-aes-128-cbc", "-K", KEY[:32], "-iv", IV]

Command = list[str]


@pytest.fixture(scope="module", params=BOARDS)
def programs(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> dict[str, Command]:
    folder, board = tmp_path_factory.mktemp("examples"), request.param
    if not shutil.which(BOARDS[board][0]):
        pytest.skip(f"the toolchain was built without {board}")
    flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-maes-ise=sbox4s,mixcol4s,clmul"]
    for name in ("enc", "gcm_packet"):
        source = EXAMPLES / f"{name}.c"
        subprocess.run([*BOARDS[board], *flags, source, "-laes", "-o", folder / name], check=True)
    return {name: [f"qemu-{board}", str(folder / name)] for name in ("enc", "gcm_packet")}


def output(command: Command, data: bytes = b"") -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def exchange(enc: Command, options: Command, length: int) -> None:
    text = random.Random(length).randbytes(length)
    sealed = output(["openssl", "enc", *options], text)
    assert output([*enc, *options], text) == sealed
    assert output([*enc, "-d", *options], sealed) == text


@pytest.mark.parametrize("mode", MODES)
def test_each_mode(programs: dict[str, Command], mode: str) -> None:
    for bits, length in ((128, 0), (192, 4096), (256, 4100 if mode == "cfb1" else 10007)):
        iv = [] if mode == "ecb" else ["-iv", IV]
        exchange(programs["enc"], [f"-aes-{bits}-{mode}", "-K", KEY[: bits // 4], *iv], length)


def test_other_names_and_no_padding(programs: dict[str, Command]) -> None:
    exchange(programs["enc"], [*CBC, "-nopad"], 8192)
    exchange(programs["enc"], ["-aes256", "-K", KEY, "-iv", IV], 33)
    exchange(programs["enc"], ["-AES-256-CTR", "-K", KEY, "-iv", IV], 33)
    exchange(programs["enc"], ["-id-aes256-wrap", "-K", KEY, "-iv", "a6" * 8], 40)
    exchange(programs["enc"], ["-id-aes256-wrap-pad", "-K", KEY, "-iv", "a65959a6"], 40)


def test_named_files(programs: dict[str, Command], tmp_path: Path) -> None:
    plain, sealed = tmp_path / "plain", tmp_path / "sealed"
    plain.write_bytes(random.Random(1).randbytes(300_001))
    output([*programs["enc"], *CBC, "-in", str(plain), "-out", str(sealed)])
    assert output(["openssl", "enc", "-d", *CBC, "-in", str(sealed)]) == plain.read_bytes()

    both = subprocess.run([*programs["enc"], *CBC, "-in", plain, "-out", plain], check=False)
    assert (both.returncode, plain.stat().st_size) == (1, 300_001)


def test_a_failure_leaves_the_output(programs: dict[str, Command], tmp_path: Path) -> None:
    kept, absent = tmp_path / "kept", tmp_path / "absent"
    kept.write_text("as it was")
    for path in kept, absent:
        command = [*programs["enc"], *CBC, "-d", "-out", path]
        assert subprocess.run(command, input=bytes(16384), capture_output=True).returncode == 1
    assert kept.read_text() == "as it was" and not absent.exists()


def test_mistakes(programs: dict[str, Command]) -> None:
    for options, data, complaint in (
        ([], b"", "usage"),
        (["-aes-128-gcm"], b"", "unknown option or cipher -aes-128-gcm"),
        (CBC[:2], b"", "-K needs a value"),
        (CBC[:3], b"", "-iv with 32 hexadecimal digits"),
        ([*CBC, "-K", "0g" * 16], b"", "-K with 32 hexadecimal digits"),
        ([*CBC, "-in", "/no/such/file"], b"", "cannot open /no/such/file"),
        ([*CBC, "-nopad"], bytes(17), "wrong message length"),
        ([*CBC, "-d"], b"", "wrong message length"),
        ([*CBC, "-d"], bytes(16), "bad padding"),
        (["-aes-256-wrap", "-K", KEY], bytes(4104), "at most 4096 bytes"),
    ):
        result = subprocess.run([*programs["enc"], *options], input=data, capture_output=True)
        assert result.returncode == 1
        assert complaint in result.stderr.decode()


def test_packet(programs: dict[str, Command]) -> None:
    lines = dict(row.split(None, 1) for row in output(programs["gcm_packet"]).decode().splitlines())
    packet = bytes.fromhex(lines["packet"])
    assert (
        AESGCM(bytes(range(32))).decrypt(packet[:12], packet[12:], None).decode() == lines["intact"]
    )
    assert lines["altered"] == "dropped: authentication failed"
    assert lines["again"] == "dropped: replayed"
