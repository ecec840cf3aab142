"""What can be measured.  Each operation has its steps in the files of bench/drivers/."""

from dataclasses import dataclass, replace
from functools import cache

from aes_ise_bench import reference

BULK_BYTES = 4096
AES_KEY_BITS = (128, 192, 256)
LEGACY_KEY_BITS = {"des": 64, "des3": 192, "idea": 128}


@dataclass(frozen=True)
class Operation:
    name: str
    forward: reference.Function
    length: int
    inverse: bool = False
    """It takes what `forward` gives, and gives the message back."""
    key_bits: tuple[int, ...] = AES_KEY_BITS
    hashed: bool = False
    cipher: str = "aes"
    needs_alignment: bool = False

    @property
    def is_key_expansion(self) -> bool:
        return "key-expansion" in self.name

    @property
    def block_bytes(self) -> int:
        return 16 if self.cipher == "aes" else 8


@cache
def input_and_output(operation: Operation, key_bits: int) -> tuple[bytes, bytes]:
    message = reference.MESSAGE[: operation.length]
    result = operation.forward(key_bits // 8, message)
    return (result, message) if operation.inverse else (message, result)


def _pair(operation: Operation, inverse_name: str) -> list[Operation]:
    return [operation, replace(operation, name=inverse_name, inverse=True)]


def _single_blocks() -> list[Operation]:
    general = [
        *_pair(Operation("key-expansion", reference.ecb, 16), "key-expansion-decrypt"),
        *_pair(Operation("encrypt", reference.ecb, 16), "decrypt"),
        *_pair(Operation("otf-encrypt", reference.ecb, 16), "otf-decrypt"),
    ]
    return general + [
        replace(each, name=f"{each.name}-aligned128", key_bits=(128,), needs_alignment=True)
        for each in general
    ]


def _modes() -> list[Operation]:
    def both(
        name: str,
        forward: reference.Function,
        verbs: tuple[str, str] = ("encrypt", "decrypt"),
        length: int = BULK_BYTES,
        key_bits: tuple[int, ...] = AES_KEY_BITS,
    ) -> list[Operation]:
        hashed = name.startswith("gcm")
        first = Operation(f"{name}-{verbs[0]}", forward, length, key_bits=key_bits, hashed=hashed)
        return _pair(first, f"{name}-{verbs[1]}")

    aead, wrap = ("seal", "open"), ("wrap", "unwrap")
    return [
        *both("ecb", reference.ecb),
        *both("cbc", reference.cbc),
        *both("cbc-pkcs7", reference.cbc_pkcs7),
        *both("cbc-cs3", reference.cbc_cs3),
        *both("cfb1", reference.cfb1, length=16),
        *both("cfb8", reference.cfb8, length=128),
        *both("cfb128", reference.cfb128),
        Operation("ofb", reference.ofb, BULK_BYTES),
        Operation("ctr", reference.ctr, BULK_BYTES),
        *both("xts", reference.xts, key_bits=(128, 256)),
        *both("gcm", reference.gcm, aead),
        Operation("gmac", reference.gmac, BULK_BYTES, hashed=True),
        Operation("ghash", reference.ghash, BULK_BYTES, key_bits=(128,), hashed=True),
        *both("ccm", reference.ccm, aead),
        Operation("cmac", reference.cmac, BULK_BYTES),
        *both("kw", reference.kw, wrap, length=32),
        *both("kwp", reference.kwp, wrap, length=32),
        *both("ocb", reference.ocb, aead),
        *both("siv", reference.siv, aead),
        *both("gcm-siv", reference.gcm_siv, aead, key_bits=(128, 256)),
    ]


def _legacy(cipher: str) -> list[Operation]:
    block = Operation(
        "", reference.legacy(cipher, False), 8, key_bits=(LEGACY_KEY_BITS[cipher],), cipher=cipher
    )
    chain = replace(block, forward=reference.legacy(cipher, True), length=BULK_BYTES)
    expansion = replace(block, name=f"{cipher}-key-expansion", needs_alignment=True)
    return [
        *_pair(expansion, f"{cipher}-key-expansion-decrypt"),
        *_pair(replace(block, name=f"{cipher}-encrypt"), f"{cipher}-decrypt"),
        *_pair(replace(chain, name=f"{cipher}-cbc-encrypt"), f"{cipher}-cbc-decrypt"),
    ]


MODES = [each.name for each in _modes()]
OPERATIONS = {
    each.name: each
    for group in (_single_blocks(), _modes(), *map(_legacy, LEGACY_KEY_BITS))
    for each in group
}
