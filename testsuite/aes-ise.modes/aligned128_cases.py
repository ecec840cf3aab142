"""Prints OpenSSL's answers for aligned128.c: one key and text, cut to every short length."""

import random

from oracle import Message, encrypt

LONGEST = 64
source = random.Random(128)


def array(data: bytes) -> str:
    return "{" + ",".join(map(str, data or b"\0")) + "}"


for length in range(LONGEST + 1):
    key, text = source.randbytes(16), source.randbytes(length)
    # The counter carries through as many bytes as there are ones at its end.
    start = source.getrandbits(128) | (1 << 8 * (length % 17)) - 1
    iv = start.to_bytes(16, "big")
    following = ((start + (length + 15) // 16) % 2**128).to_bytes(16, "big")
    ctr = encrypt(Message("ctr", key, iv, text=text))[0]
    cbc = encrypt(Message("cbc", key, iv, text=text[: length // 16 * 16]))[0]
    tag = encrypt(Message("cmac", key, aad=text, tag_len=16))[1]
    print(f"{{{length}, {', '.join(map(array, (key, iv, following, tag, text, ctr, cbc)))}}},")
