"""What can be measured.  Each operation has its steps in the files of bench/drivers/."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from aes_ise_bench import reference

BULK_BYTES = 4096
MOST_BYTES = 1 << 20
USUAL_AAD_BYTES = 16
AES_KEY_BITS = (128, 192, 256)
LEGACY_KEY_BITS = {"des": 64, "des3": 192, "idea": 128}
MASKED_BACKENDS = ("sbox4s_mixcol4s", "sbox4_mixcol4")


@dataclass(frozen=True)
class Operation:
    name: str
    forward: reference.Function
    length: int
    """Of the usual message."""
    lengths: range | None = None
    """Those that it can take, or None if it takes only a block."""
    takes_aad: bool = False
    inverse: bool = False
    """It takes what `forward` gives, and gives the message back."""
    key_bits: tuple[int, ...] = AES_KEY_BITS
    hashed: bool = False
    cipher: str = "aes"
    needs_alignment: bool = False
    only_on: tuple[str, ...] = ()
    """A protection runs on these back ends alone, and has one build."""
    unmasked: str = ""
    """For masked AES, the operation that it stands in for."""

    @property
    def is_key_expansion(self) -> bool:
        return "key-expansion" in self.name

    @property
    def usual_aad_bytes(self) -> int:
        return USUAL_AAD_BYTES if self.takes_aad else 0

    @property
    def block_bytes(self) -> int:
        return 16 if self.cipher == "aes" else 8


@cache
def input_and_output(
    operation: Operation, key_bits: int, aad_bytes: int, length: int
) -> tuple[bytes, bytes, bytes]:
    """The AAD, the input and the output."""
    given = reference.make_input(key_bits, aad_bytes, length)
    texts = given.message, operation.forward(given)
    return given.aad, texts[operation.inverse], texts[not operation.inverse]


def _lengths(least: int = 0, multiple: int = 1) -> range:
    return range(least, MOST_BYTES + 1, multiple)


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
    def mode(name: str, forward: reference.Function, **facts: Any) -> Operation:  # noqa: ANN401
        return replace(Operation(name, forward, BULK_BYTES, _lengths()), **facts)

    def both(one: Operation, verbs: tuple[str, str] = ("encrypt", "decrypt")) -> list[Operation]:
        return _pair(replace(one, name=f"{one.name}-{verbs[0]}"), f"{one.name}-{verbs[1]}")

    def sealed(one: Operation) -> list[Operation]:
        return both(replace(one, takes_aad=True), ("seal", "open"))

    blocks, wrap = _lengths(multiple=16), ("wrap", "unwrap")
    return [
        *both(mode("ecb", reference.ecb, lengths=blocks)),
        *both(mode("cbc", reference.cbc, lengths=blocks)),
        *both(mode("cbc-pkcs7", reference.cbc_pkcs7)),
        *both(mode("cbc-cs3", reference.cbc_cs3, lengths=_lengths(16))),
        *both(mode("cfb1", reference.cfb1, length=16)),
        *both(mode("cfb8", reference.cfb8, length=128)),
        *both(mode("cfb128", reference.cfb128)),
        mode("ofb", reference.ofb),
        mode("ctr", reference.ctr),
        *both(mode("xts", reference.xts, lengths=_lengths(16), key_bits=(128, 256))),
        *sealed(mode("gcm", reference.gcm, hashed=True)),
        mode("gmac", reference.gmac, hashed=True),
        mode("ghash", reference.ghash, lengths=blocks, key_bits=(128,), hashed=True),
        *sealed(mode("ccm", reference.ccm)),
        mode("cmac", reference.cmac),
        *both(mode("kw", reference.kw, length=32, lengths=_lengths(16, 8)), wrap),
        *both(mode("kwp", reference.kwp, length=32, lengths=_lengths(1)), wrap),
        *sealed(mode("ocb", reference.ocb)),
        *sealed(mode("siv", reference.siv)),
        *sealed(mode("gcm-siv", reference.gcm_siv, key_bits=(128, 256), hashed=True)),
    ]


def _aligned128_modes() -> list[Operation]:
    def mode(name: str, forward: reference.Function, multiple: int) -> Operation:
        general = Operation(f"{name}-aligned128", forward, BULK_BYTES, _lengths(multiple=multiple))
        return replace(general, key_bits=(128,), needs_alignment=True)

    return [
        *_pair(mode("cbc-encrypt", reference.cbc, 16), "cbc-decrypt-aligned128"),
        mode("ctr", reference.ctr, 1),
        # The tag follows the message, and has to be aligned.
        replace(mode("cmac-verify", reference.with_cmac, 4), inverse=True),
    ]


def _protections() -> list[Operation]:
    masked = [
        replace(each, name=f"masked-{each.name}", only_on=MASKED_BACKENDS, unmasked=each.name)
        for each in (*_single_blocks(), *_modes())
        if each.name in ("key-expansion", "encrypt", "decrypt", "ctr")
    ]
    return [*masked, Operation("scrub", reference.ecb, 16, key_bits=(128,), only_on=("bitsliced",))]


def _legacy(cipher: str) -> list[Operation]:
    block = Operation(
        "", reference.legacy(cipher, False), 8, key_bits=(LEGACY_KEY_BITS[cipher],), cipher=cipher
    )
    chain = replace(
        block,
        forward=reference.legacy(cipher, True),
        length=BULK_BYTES,
        lengths=_lengths(multiple=8),
    )
    expansion = replace(block, name=f"{cipher}-key-expansion", needs_alignment=True)
    return [
        *_pair(expansion, f"{cipher}-key-expansion-decrypt"),
        *_pair(replace(block, name=f"{cipher}-encrypt"), f"{cipher}-decrypt"),
        *_pair(replace(chain, name=f"{cipher}-cbc-encrypt"), f"{cipher}-cbc-decrypt"),
    ]


MODES = [each.name for each in _modes()]
OPERATIONS = {
    each.name: each
    for group in (
        _single_blocks(),
        _modes(),
        _aligned128_modes(),
        _protections(),
        *map(_legacy, LEGACY_KEY_BITS),
    )
    for each in group
}
