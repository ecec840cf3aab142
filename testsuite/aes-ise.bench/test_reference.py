"""The parts of bench's reference that are our own, against OpenSSL."""

import subprocess

import pytest
from cryptography.hazmat.decrepit.ciphers.algorithms import IDEA
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from aes_ise_bench import reference
from aes_ise_bench.reference import AAD, IV, KEY, MESSAGE, NONCE

TEXT = MESSAGE[:64]


@pytest.mark.parametrize("size", [16, 32])
def test_xts_and_gcm_siv(size: int) -> None:
    xts = Cipher(algorithms.AES(KEY[: 2 * size]), modes.XTS(IV)).encryptor()
    assert reference.xts(size, TEXT) == xts.update(TEXT)
    assert reference.gcm_siv(size, TEXT) == AESGCMSIV(KEY[:size]).encrypt(NONCE, TEXT, AAD)


def test_cfb1() -> None:
    command = ["openssl", "enc", "-aes-128-cfb1", "-K", KEY[:16].hex(), "-iv", IV.hex()]
    assert reference.cfb1(16, TEXT) == subprocess.check_output(command, input=TEXT)


def test_idea() -> None:
    idea = Cipher(IDEA(KEY[:16]), modes.CBC(IV[:8])).encryptor()
    assert reference.legacy("idea", chained=True)(16, TEXT) == idea.update(TEXT)
