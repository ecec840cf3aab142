"""The results that a benchmark must give, from PyCryptodome and, for what it lacks, from the
definitions in the standards."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

from Cryptodome.Cipher import AES, DES, DES3
from Cryptodome.Hash import CMAC
from Cryptodome.Util.strxor import strxor

_generator = random.Random(197)
KEY = _generator.randbytes(64)
IV = _generator.randbytes(16)
NONCE = IV[:12]

# The type stubs lack these two.
_MODE_KW, _MODE_KWP = vars(AES)["MODE_KW"], vars(AES)["MODE_KWP"]


class Input(NamedTuple):
    key_bytes: int
    aad: bytes
    message: bytes

    @property
    def key(self) -> bytes:
        return KEY[: self.key_bytes]


Function = Callable[[Input], bytes]


def make_input(key_bits: int, aad_bytes: int, message_bytes: int) -> Input:
    aad, message = random.Random(1).randbytes(aad_bytes), random.Random(2).randbytes(message_bytes)
    return Input(key_bits // 8, aad, message)


def _aes(key: bytes, mode: Any, **options: Any) -> Any:  # noqa: ANN401 - the library has a type per mode
    return AES.new(key, mode, **options)


def _blocks(data: bytes) -> list[bytes]:
    return [data[i : i + 16] for i in range(0, len(data), 16)]


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 16)


def _encrypt(key: bytes, data: bytes) -> bytes:
    return AES.new(key, AES.MODE_ECB).encrypt(data)


def _mode(mode: int, **options: object) -> Function:
    return lambda x: bytes(_aes(x.key, mode, **options).encrypt(x.message))


def _sealed(mode: int, keys: int = 1) -> Function:
    def seal(x: Input) -> bytes:
        cipher = _aes(KEY[: keys * x.key_bytes], mode, nonce=NONCE)
        cipher.update(x.aad)
        return b"".join(cipher.encrypt_and_digest(x.message))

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


def cbc_pkcs7(x: Input) -> bytes:
    padding = 16 - len(x.message) % 16
    return cbc(x._replace(message=x.message + bytes([padding]) * padding))


def cbc_cs3(x: Input) -> bytes:
    plain = cbc(x._replace(message=_padded(x.message)))
    return (plain[:-32] + plain[-16:] + plain[-32:-16])[: len(x.message)]


def cfb1(x: Input) -> bytes:
    cipher, register = AES.new(x.key, AES.MODE_ECB), int.from_bytes(IV, "big")
    result = bytearray()
    for byte in x.message:
        for position in reversed(range(8)):
            keystream = cipher.encrypt(register.to_bytes(16, "big"))[0] >> 7
            register = (register << 1 | keystream ^ byte >> position & 1) % 2**128
        result.append(register % 256)
    return bytes(result)


def xts(x: Input) -> bytes:
    tweak = int.from_bytes(_encrypt(KEY[x.key_bytes : 2 * x.key_bytes], IV), "little")
    result: list[bytes] = []
    for block in _blocks(x.message):
        mask = tweak.to_bytes(16, "little")
        tweak = tweak << 1 ^ (tweak >> 127) * (1 << 128 | 0x87)
        # A last, partial block steals the end of the one before, and changes places with it.
        stolen = result.pop() if len(block) < 16 else b""
        masked = strxor(block + stolen[len(block) :], mask)
        result += [strxor(_encrypt(x.key, masked), mask), *filter(None, [stolen[: len(block)]])]
    return b"".join(result)


def cmac(x: Input) -> bytes:
    return CMAC.new(x.key, x.message, ciphermod=AES).digest()


def with_cmac(x: Input) -> bytes:
    return x.message + cmac(x)


def gmac(x: Input) -> bytes:
    return bytes(_aes(x.key, AES.MODE_GCM, nonce=NONCE).update(x.message).digest())


def kw(x: Input) -> bytes:
    return bytes(_aes(x.key, _MODE_KW).seal(x.message))


def kwp(x: Input) -> bytes:
    return bytes(_aes(x.key, _MODE_KWP).seal(x.message))


_POLYVAL_MODULUS = 1 << 128 | 0xC2 << 120 | 1


def _polyval(key: int, blocks: list[int]) -> int:
    total = 0
    for block in blocks:
        factor, total = total ^ block, 0
        for bit in range(128):
            total ^= key * (factor >> bit & 1)
            total = (total ^ _POLYVAL_MODULUS * (total & 1)) >> 1
    return total


def ghash(x: Input) -> bytes:
    """Through POLYVAL, as in appendix A of RFC 8452."""
    key = int.from_bytes(KEY[:16], "big")
    blocks = [int.from_bytes(block, "big") for block in _blocks(x.message)]
    return _polyval(key << 1 ^ _POLYVAL_MODULUS * (key >> 127), blocks).to_bytes(16, "big")


def gcm_siv(x: Input) -> bytes:
    counts = (i.to_bytes(4, "little") for i in range(2 + x.key_bytes // 8))
    derived = b"".join(_encrypt(x.key, count + NONCE)[:8] for count in counts)
    lengths = b"".join((8 * len(part)).to_bytes(8, "little") for part in (x.aad, x.message))
    hashed = _padded(x.aad) + _padded(x.message) + lengths
    blocks = [int.from_bytes(block, "little") for block in _blocks(hashed)]
    total = _polyval(int.from_bytes(derived[:16], "little"), blocks)
    total ^= int.from_bytes(NONCE, "little")
    tag = _encrypt(derived[16:], (total % 2**127).to_bytes(16, "little"))
    first, rest = int.from_bytes(tag[:4], "little"), tag[4:15] + bytes([tag[15] | 0x80])
    counters = b"".join(
        ((first + i) % 2**32).to_bytes(4, "little") + rest for i in range(len(_blocks(x.message)))
    )
    return strxor(x.message, _encrypt(derived[16:], counters)[: len(x.message)]) + tag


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

    def encrypt(x: Input) -> bytes:
        result = IV[:8] if chained else bytes(8)
        for i in range(0, len(x.message), 8):
            result += encrypt_block(strxor(x.message[i : i + 8], result[-8:]))
        return result[8:]

    return encrypt
