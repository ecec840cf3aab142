"""The results that a benchmark must give, from PyCryptodome and, for what it lacks, from the
definitions in the standards."""

import random
from collections.abc import Callable
from typing import Any

from Cryptodome.Cipher import AES, DES, DES3
from Cryptodome.Hash import CMAC
from Cryptodome.Util.strxor import strxor

_generator = random.Random(197)
KEY = _generator.randbytes(64)
IV = _generator.randbytes(16)
AAD = _generator.randbytes(16)
MESSAGE = _generator.randbytes(4096)
NONCE = IV[:12]

# The type stubs lack these two.
_MODE_KW, _MODE_KWP = vars(AES)["MODE_KW"], vars(AES)["MODE_KWP"]

Function = Callable[[int, bytes], bytes]
"""From the key length in bytes and a message to the result."""


def _aes(key: bytes, mode: Any, **options: Any) -> Any:  # noqa: ANN401 - the library has a type per mode
    return AES.new(key, mode, **options)


def _blocks(data: bytes) -> list[bytes]:
    return [data[i : i + 16] for i in range(0, len(data), 16)]


def _encrypt(key: bytes, data: bytes) -> bytes:
    return AES.new(key, AES.MODE_ECB).encrypt(data)


def _mode(mode: int, **options: object) -> Function:
    return lambda size, message: bytes(_aes(KEY[:size], mode, **options).encrypt(message))


def _sealed(mode: int, keys: int = 1) -> Function:
    def seal(size: int, message: bytes) -> bytes:
        cipher = _aes(KEY[: keys * size], mode, nonce=NONCE)
        cipher.update(AAD)
        return b"".join(cipher.encrypt_and_digest(message))

    return seal


ecb = _mode(AES.MODE_ECB)
cbc = _mode(AES.MODE_CBC, iv=IV)
cfb8 = _mode(AES.MODE_CFB, iv=IV, segment_size=8)
cfb128 = _mode(AES.MODE_CFB, iv=IV, segment_size=128)
ofb = _mode(AES.MODE_OFB, iv=IV)
ctr = _mode(AES.MODE_CTR, nonce=b"", initial_value=IV)
gcm = _sealed(AES.MODE_GCM)
ccm = _sealed(AES.MODE_CCM)
ocb = _sealed(AES.MODE_OCB)
siv = _sealed(AES.MODE_SIV, keys=2)


def cbc_pkcs7(size: int, message: bytes) -> bytes:
    padding = 16 - len(message) % 16
    return cbc(size, message + bytes([padding]) * padding)


def cbc_cs3(size: int, message: bytes) -> bytes:
    """For whole blocks, of which CS3 swaps the last two."""
    plain = cbc(size, message)
    return plain[:-32] + plain[-16:] + plain[-32:-16]


def cfb1(size: int, message: bytes) -> bytes:
    register, bits = int.from_bytes(IV, "big"), 8 * len(message)
    for position in reversed(range(bits)):
        keystream = _encrypt(KEY[:size], (register % 2**128).to_bytes(16, "big"))[0] >> 7
        register = register << 1 | keystream ^ int.from_bytes(message, "big") >> position & 1
    return int(register % 2**bits).to_bytes(len(message), "big")


def xts(size: int, message: bytes) -> bytes:
    tweak, masks = int.from_bytes(_encrypt(KEY[size : 2 * size], IV), "little"), b""
    while len(masks) < len(message):
        masks += tweak.to_bytes(16, "little")
        tweak = tweak << 1 ^ (tweak >> 127) * (1 << 128 | 0x87)
    return strxor(ecb(size, strxor(message, masks)), masks)


def cmac(size: int, message: bytes) -> bytes:
    return CMAC.new(KEY[:size], message, ciphermod=AES).digest()


def gmac(size: int, message: bytes) -> bytes:
    return bytes(_aes(KEY[:size], AES.MODE_GCM, nonce=NONCE).update(message).digest())


def kw(size: int, message: bytes) -> bytes:
    return bytes(_aes(KEY[:size], _MODE_KW).seal(message))


def kwp(size: int, message: bytes) -> bytes:
    return bytes(_aes(KEY[:size], _MODE_KWP).seal(message))


_POLYVAL_MODULUS = 1 << 128 | 0xC2 << 120 | 1


def _polyval(key: int, blocks: list[int]) -> int:
    total = 0
    for block in blocks:
        factor, total = total ^ block, 0
        for bit in range(128):
            total ^= key * (factor >> bit & 1)
            total = (total ^ _POLYVAL_MODULUS * (total & 1)) >> 1
    return total


def ghash(_size: int, message: bytes) -> bytes:
    """Through POLYVAL, as in appendix A of RFC 8452."""
    key = int.from_bytes(KEY[:16], "big")
    blocks = [int.from_bytes(block, "big") for block in _blocks(message)]
    return _polyval(key << 1 ^ _POLYVAL_MODULUS * (key >> 127), blocks).to_bytes(16, "big")


def gcm_siv(size: int, message: bytes) -> bytes:
    derived = b"".join(ecb(size, i.to_bytes(4, "little") + NONCE)[:8] for i in range(2 + size // 8))
    lengths = b"".join((8 * len(part)).to_bytes(8, "little") for part in (AAD, message))
    blocks = [int.from_bytes(block, "little") for block in _blocks(AAD + message + lengths)]
    total = _polyval(int.from_bytes(derived[:16], "little"), blocks)
    total ^= int.from_bytes(NONCE, "little")
    tag = _encrypt(derived[16:], (total % 2**127).to_bytes(16, "little"))
    first, rest = int.from_bytes(tag[:4], "little"), tag[4:15] + bytes([tag[15] | 0x80])
    counters = b"".join(
        ((first + i) % 2**32).to_bytes(4, "little") + rest for i in range(len(message) // 16)
    )
    return strxor(message, _encrypt(derived[16:], counters)) + tag


def _idea_block(block: bytes) -> bytes:
    def times(a: int, b: int) -> int:
        return (a % 65536 or 65536) * (b or 65536) % 65537 % 65536

    key = int.from_bytes(KEY[:16], "big") * (1 + 2**128)
    subkeys = [key >> 240 - (i // 8 * 25 + i % 8 * 16) % 128 & 0xFFFF for i in range(52)]
    a, b, c, d = (int.from_bytes(block[i : i + 2], "big") for i in range(0, 8, 2))
    for z in (subkeys[i : i + 6] for i in range(0, 48, 6)):
        a, b, c, d = times(a, z[0]), b + z[1], c + z[2], times(d, z[3])
        left = times(a ^ c, z[4])
        right = times((b ^ d) + left, z[5])
        a, b, c, d = a ^ right, c ^ right, b ^ left + right, d ^ left + right
    z = subkeys[48:]
    words = times(a, z[0]), c + z[1], b + z[2], times(d, z[3])
    return b"".join((word % 65536).to_bytes(2, "big") for word in words)


def legacy(cipher: str, chained: bool) -> Function:
    """DES, Triple-DES or IDEA, in CBC or on one block."""

    def encrypt_block(block: bytes) -> bytes:
        if cipher == "des":
            return DES.new(KEY[:8], DES.MODE_ECB).encrypt(block)
        if cipher == "des3":
            return DES3.new(KEY[:24], DES3.MODE_ECB).encrypt(block)
        return _idea_block(block)

    def encrypt(_size: int, message: bytes) -> bytes:
        result = IV[:8] if chained else bytes(8)
        for i in range(0, len(message), 8):
            result += encrypt_block(strxor(message[i : i + 8], result[-8:]))
        return result[8:]

    return encrypt
