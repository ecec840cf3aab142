"""Usage: cases.py broad|deep FILE. Writes seeded cases, with OpenSSL's answers, for answers.c.

The broad set is for every back end. The deep one is for the code that they share: every short
length, offset and split, every length of nonce and tag, and long messages.
"""

import itertools
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from oracle import Message, encrypt
from worked_examples import EXAMPLES


@dataclass(frozen=True)
class Rules:
    keys: tuple[int, ...] = (16, 24, 32)
    ivs: tuple[int, ...] = (16,)
    tags: tuple[int, ...] = (0,)
    shortest: int = 0
    grain: int = 1
    cost: int = 1  # blocks of AES for 16 bytes, which keeps the slow modes' messages short


GCM = Rules(ivs=(12, 1, 8, 13, 16, 60, 128), tags=(16, 4, 8, 12, 13, 14, 15))
KW, KWP = Rules(ivs=(0, 8), shortest=16, grain=8, cost=6), Rules(ivs=(0, 4), shortest=1, cost=6)
MODES = {
    "ecb": Rules(ivs=(0,), grain=16),
    "ecb_pkcs7": Rules(ivs=(0,)),
    "cbc": Rules(grain=16),
    "cbc_pkcs7": Rules(),
    **{f"cbc_cs{variant}": Rules(shortest=16) for variant in (1, 2, 3)},
    **{mode: Rules() for mode in ("ctr", "ofb", "cfb128")},
    "cfb8": Rules(cost=16),
    "cfb1": Rules(cost=128),
    "cfb1_bits": Rules(shortest=1, cost=128),
    "xts": Rules(keys=(32, 64), shortest=16),
    "xts_bits": Rules(keys=(32, 64), shortest=17),
    "gcm": GCM,
    "gmac": GCM,
    "ccm": Rules(ivs=tuple(range(7, 14)), tags=tuple(range(4, 17, 2))),
    "cmac": Rules(ivs=(0,), tags=tuple(range(1, 17))),
    "ocb": Rules(ivs=tuple(range(1, 16)), tags=tuple(range(1, 17))),
    "siv": Rules(keys=(32, 48, 64), ivs=(0, 1, 12, 16, 33), tags=(16,)),
    "siv_vector": Rules(keys=(32, 48, 64), ivs=(0,), tags=(16,)),
    "gcm_siv": Rules(keys=(16, 32), ivs=(12,), tags=(16,), shortest=1),
    "kw": KW,
    "kwp": KWP,
    "kw_inverse": KW,
    "kwp_inverse": KWP,
}

source = random.Random(20240607)


def strings(count: int) -> bytes:
    lengths = [source.choice((0, 5, 16, 40)) for _ in range(count)]
    return b"".join(bytes([length]) + source.randbytes(length) for length in lengths)


def message(mode: str, length: int, turn: int) -> Message:
    """Successive turns go through all of the mode's key, IV and tag lengths."""
    rules = MODES[mode]
    length = max(length // rules.grain * rules.grain, rules.shortest)
    key, iv = (source.randbytes(sizes[turn % len(sizes)]) for sizes in (rules.keys, rules.ivs))
    text, aad = source.randbytes(length), b""
    if mode in ("gmac", "cmac"):
        text, aad = b"", text
    elif mode == "siv_vector":
        aad = strings(turn % 5)
    elif rules.tags != (0,):
        aad = source.randbytes(source.choice((0, 16, source.randrange(70), length)))
    bits = 8 * length - source.randrange(8) if mode.endswith("_bits") else 0
    return Message(mode, key, iv, aad, text, source.choice(rules.tags), bits)


def ghash_product(a: int, b: int) -> int:
    result = 0
    for bit in reversed(range(128)):
        result ^= a * (b >> bit & 1)
        a = a >> 1 ^ (a & 1) * (0xE1 << 120)
    return result


def iv_for_counter(key: bytes, counter: int) -> bytes:
    """The 16-byte IV that GCM hashes to this first counter, which is (IV H + 128) H."""
    h = int.from_bytes(encrypt(Message("ecb", key, text=bytes(16)))[0], "big")
    inverse = 1 << 127
    for _ in range(127):
        h = ghash_product(h, h)
        inverse = ghash_product(inverse, h)
    return ghash_product(ghash_product(counter, inverse) ^ 128, inverse).to_bytes(16, "big")


def carries() -> Iterator[Message]:
    for turn, ones in enumerate((8, 16, 32, 64, 96, 128)):
        counter = (source.getrandbits(128) | (1 << ones) - 1) - turn
        yield replace(message("ctr", 117, turn), iv=counter.to_bytes(16, "big"))
    for turn in range(3):
        m = message("gcm", 117, turn)
        yield replace(
            m, iv=iv_for_counter(m.key, (source.getrandbits(128) | 0xFFFFFFFF) - 2 * turn)
        )


def broad() -> Iterator[tuple[Message, bool]]:
    for mode, rules in MODES.items():
        for turn, length in enumerate((16, 33, 48, source.randrange(64, 160), 309, 0)):
            yield message(mode, length // rules.cost, turn), False
    yield from ((m, False) for m in carries())
    # Two groups of lanes, a block and a tail, at every pair of offsets; then 256 blocks and more.
    yield message("ctr", 149, 0), True
    yield message("ctr", 4096 + 85, 1), False


def deep() -> Iterator[tuple[Message, bool]]:
    for mode, rules in MODES.items():
        for length in range(0, min(82, 600 // rules.cost), rules.grain):
            yield message(mode, length, length // rules.grain), False
        for turn, length in enumerate((128, 256, 257, 1024, 4096 + 16 * 3 + 5)):
            yield message(mode, length // rules.cost, turn), False
        yield message(mode, min(67, 256 // rules.cost), 0), True
    for mode in ("gcm", "ccm", "ocb", "cmac"):
        for turn, _ in enumerate(MODES[mode].ivs):
            for tag_len in MODES[mode].tags:
                yield replace(message(mode, 20, turn), tag_len=tag_len), False
    # The hash gathers up to seven blocks from the AAD, the text, their tails and the lengths.
    for aad_len, length in itertools.product((0, 13, 16, 40, 112), range(80, 230, 7)):
        yield replace(message("gcm", length, 0), aad=source.randbytes(aad_len)), False
    for aad_len in range(50):
        yield replace(message("ccm", 20, aad_len), aad=source.randbytes(aad_len)), False
    for bottom in range(64):
        m = message("ocb", 16, 11)
        yield replace(m, iv=m.iv[:-1] + bytes([bottom])), False
    for bits in range(129, 257):
        yield replace(message("xts_bits", (bits + 7) // 8, bits), bits=bits), False
    for aad_len in (0xFEFF, 0xFF00, 0x10000):
        yield replace(message("ccm", 20, 0), aad=source.randbytes(aad_len)), False
    yield message("ccm", 0xFFFF, 6), False
    yield message("kw", 8 * 50, 0), False
    yield replace(message("siv_vector", 20, 0), aad=strings(126)), False


def record(m: Message, cipher: bytes, tag: bytes, exhaustive: bool) -> bytes:
    def number(value: int) -> bytes:
        return value.to_bytes(4, "big")

    def fields(*values: bytes) -> bytes:
        return b"".join(number(len(value)) + value for value in values)

    head = fields(m.mode.encode() + b"\0") + number(m.bits) + number(exhaustive)
    return head + fields(m.key, m.iv, m.aad, m.text, cipher, tag)


def main(kind: str, path: str) -> None:
    records = []
    for m, cipher, tag in EXAMPLES:
        if m.mode != "gcm_siv" or m.text:  # which OpenSSL refuses
            assert encrypt(m) == (cipher, tag), f"OpenSSL disagrees with the standard on {m}"
        records.append(record(m, cipher, tag, False))
    for m, exhaustive in {"broad": broad, "deep": deep}[kind]():
        records.append(record(m, *encrypt(m), exhaustive))
    Path(path).write_bytes(b"".join(records))


if __name__ == "__main__":
    main(*sys.argv[1:])
