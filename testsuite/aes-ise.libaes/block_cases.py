"""Prints known answers for block.c: the examples of FIPS 197, then OpenSSL's on seeded inputs."""

import random

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

FIPS_197_PLAINTEXT = bytes.fromhex("00112233445566778899aabbccddeeff")
FIPS_197_CIPHERTEXTS = {
    16: "69c4e0d86a7b0430d8cdb78070b4c55a",
    24: "dda97ca4864cdfe06eaf70a0ec0d7191",
    32: "8ea2b7ca516745bfeafc49904b496089",
}
RANDOM_CASES = 96


def print_case(key: bytes, plain: bytes, cipher: bytes) -> None:
    arrays = ", ".join("{" + ",".join(map(str, part)) + "}" for part in (key, plain, cipher))
    print(f"{{{len(key)}, {arrays}}},")


generator = random.Random(197)
for size, answer in FIPS_197_CIPHERTEXTS.items():
    print_case(bytes(range(size)), FIPS_197_PLAINTEXT, bytes.fromhex(answer))
    inputs = [(bytes([fill]) * size, bytes([fill]) * 16) for fill in (0, 255)]
    inputs += [(generator.randbytes(size), generator.randbytes(16)) for _ in range(RANDOM_CASES)]
    for key, plain in inputs:
        print_case(key, plain, Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(plain))
