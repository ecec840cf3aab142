"""What OpenSSL makes of a message: the host's libcrypto, and the one inside `cryptography`."""

import ctypes
import ctypes.util
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV, AESSIV
from cryptography.hazmat.primitives.ciphers.algorithms import AES
from cryptography.hazmat.primitives.cmac import CMAC

SET_IV_LENGTH, GET_TAG, SET_TAG = 0x9, 0x10, 0x11
UTF8_STRING = 4

CIPHER_NAMES = {
    "ecb_pkcs7": "ECB",
    "cbc_pkcs7": "CBC",
    "cbc_cs1": "CBC-CTS",
    "cbc_cs2": "CBC-CTS",
    "cbc_cs3": "CBC-CTS",
    "cfb128": "CFB",
    "cfb1_bits": "CFB1",
    "gmac": "GCM",
    "kw": "WRAP",
    "kwp": "WRAP-PAD",
    "kw_inverse": "WRAP-INV",
    "kwp_inverse": "WRAP-PAD-INV",
}


@dataclass(frozen=True)
class Message:
    mode: str
    key: bytes
    iv: bytes = b""
    aad: bytes = b""
    text: bytes = b""
    tag_len: int = 0
    bits: int = 0


class Parameter(ctypes.Structure):
    _fields_ = (
        ("key", ctypes.c_char_p),
        ("type", ctypes.c_uint),
        ("data", ctypes.c_char_p),
        ("size", ctypes.c_size_t),
        ("returned", ctypes.c_size_t),
    )


libcrypto = ctypes.CDLL(ctypes.util.find_library("crypto"))
libcrypto.EVP_CIPHER_fetch.restype = libcrypto.EVP_CIPHER_CTX_new.restype = ctypes.c_void_p


def evp(m: Message) -> tuple[bytes, bytes]:
    bits = len(m.key) * (4 if m.mode == "xts" else 8)
    name = f"AES-{bits}-{CIPHER_NAMES.get(m.mode, m.mode.upper())}"
    cipher = ctypes.c_void_p(libcrypto.EVP_CIPHER_fetch(None, name.encode(), None))
    context = ctypes.c_void_p(libcrypto.EVP_CIPHER_CTX_new())
    out, tag = ctypes.create_string_buffer(len(m.text) + 32), ctypes.create_string_buffer(16)
    written = ctypes.c_int()

    def call(function: str, *arguments: object) -> None:
        assert getattr(libcrypto, function)(context, *arguments) == 1, (function, m)

    parameters = (Parameter * 2)()
    if name.endswith("CTS"):
        parameters[0] = Parameter(b"cts_mode", UTF8_STRING, m.mode[-3:].upper().encode(), 3, 0)
    call("EVP_EncryptInit_ex2", cipher, None, None, parameters)
    if m.tag_len:
        call("EVP_CIPHER_CTX_ctrl", SET_IV_LENGTH, len(m.iv), None)
    if m.mode in ("ccm", "ocb"):
        call("EVP_CIPHER_CTX_ctrl", SET_TAG, m.tag_len, None)
    call("EVP_EncryptInit_ex2", None, m.key, m.iv or None, None)
    if m.mode in ("ecb", "cbc"):
        call("EVP_CIPHER_CTX_set_padding", 0)
    if m.mode == "ccm":
        call("EVP_EncryptUpdate", None, ctypes.byref(written), None, len(m.text))
    if m.aad:
        call("EVP_EncryptUpdate", None, ctypes.byref(written), m.aad, len(m.aad))
    call("EVP_EncryptUpdate", out, ctypes.byref(written), m.text, len(m.text))
    result = out.raw[: written.value]
    call("EVP_EncryptFinal_ex", out, ctypes.byref(written))
    if m.tag_len:
        call("EVP_CIPHER_CTX_ctrl", GET_TAG, m.tag_len, tag)
    libcrypto.EVP_CIPHER_CTX_free(context)
    libcrypto.EVP_CIPHER_free(cipher)
    return result + out.raw[: written.value], tag.raw[: m.tag_len]


def cmac(key: bytes, data: bytes) -> bytes:
    mac = CMAC(AES(key))
    mac.update(data)
    return mac.finalize()


def siv_strings(m: Message) -> list[bytes]:
    if m.mode == "siv":
        return [m.aad, m.iv] if m.iv else [m.aad]
    strings, rest = [], m.aad
    while rest:
        strings.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    return strings


def siv(m: Message) -> tuple[bytes, bytes]:
    if m.text:
        sealed = AESSIV(m.key).encrypt(m.text, siv_strings(m))
        return sealed[16:], sealed[:16]

    # OpenSSL refuses an empty message, so this is RFC 5297's S2V on its CMAC.
    def double(value: int) -> int:
        return value << 1 ^ (value >> 127) * (1 << 128 | 0x87)

    key, digest = m.key[: len(m.key) // 2], 0
    for string in (bytes(16), *siv_strings(m)):
        digest = double(digest) ^ int.from_bytes(cmac(key, string), "big")
    return b"", cmac(key, (double(digest) ^ 1 << 127).to_bytes(16, "big"))


def xts_bits(m: Message) -> bytes:
    """OpenSSL takes whole bytes, so this is IEEE 1619's stealing on its whole blocks."""
    whole, extra = m.bits // 128 * 16, m.bits % 128
    head = evp(Message("xts", m.key, m.iv, text=m.text[:whole]))[0]
    if not extra:
        return head
    kept = (1 << 128 - extra) - 1
    tail = int.from_bytes(m.text[whole:].ljust(16, b"\0"), "big")
    merged = tail & ~kept | int.from_bytes(head[-16:], "big") & kept
    last = evp(Message("xts", m.key, m.iv, text=bytes(whole) + merged.to_bytes(16, "big")))[0]
    return head[:-16] + last[-16:] + head[-16:][: len(m.text) - whole]


def encrypt(m: Message) -> tuple[bytes, bytes]:
    """The ciphertext and the tag."""
    if m.mode == "cmac":
        return b"", cmac(m.key, m.aad)[: m.tag_len]
    if m.mode in ("siv", "siv_vector"):
        return siv(m)
    if m.mode == "gcm_siv":
        sealed = AESGCMSIV(m.key).encrypt(m.iv, m.text, m.aad)
        return sealed[:-16], sealed[-16:]
    if m.mode == "xts_bits":
        return xts_bits(m), b""
    return evp(m)
