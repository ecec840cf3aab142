"""The parts of bench's reference that are our own, against OpenSSL."""

import subprocess

import pytest
from cryptography.hazmat.decrepit.ciphers.algorithms import IDEA
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from aes_ise_bench import reference
from aes_ise_bench.reference import IV, KEY, NONCE, make_input


@pytest.mark.parametrize("length", [16, 17, 64, 79])
@pytest.mark.parametrize("bits", [128, 256])
def test_xts_and_gcm_siv(bits: int, length: int) -> None:
    x = make_input(bits, 21, length)
    xts = Cipher(algorithms.AES(KEY[: bits // 4]), modes.XTS(IV)).encryptor()
    assert reference.xts(x) == xts.update(x.message)
    assert reference.gcm_siv(x) == AESGCMSIV(x.key).encrypt(NONCE, x.message, x.aad)


def test_cfb1() -> None:
    x = make_input(128, 0, 64)
    command = ["openssl", "enc", "-aes-128-cfb1", "-K", x.key.hex(), "-iv", IV.hex()]
    assert reference.cfb1(x) == subprocess.check_output(command, input=x.message)


def test_idea() -> None:
    x = make_input(128, 0, 64)
    idea = Cipher(IDEA(x.key), modes.CBC(IV[:8])).encryptor()
    assert reference.legacy("idea", chained=True)(x) == idea.update(x.message)
