"""Compares crypt.c with OpenSSL's DES and the cryptography package's IDEA.

Usage: compare.py COMMAND...    where UNITS in COMMAND stands for a back end's units
"""

import random
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cryptography.hazmat.decrepit.ciphers.algorithms import IDEA
from cryptography.hazmat.primitives.ciphers import Cipher, modes

DES_BACKENDS = {
    "logic": "none",
    "table": "none",
    "desperm": "desperm",
    "desf": "desf",
    "desperm_desf": "desperm+desf",
}
BACKENDS = {"des": DES_BACKENDS, "des3": DES_BACKENDS, "idea": {"mul": "none", "mmul16": "mmul16"}}
KEY_LENGTHS = {"des": [8], "des3": [16, 24], "idea": [16]}
OPENSSL_NAMES = {8: "des", 16: "des-ede", 24: "des-ede3"}
KEY_LENGTH_ERROR, DATA_LENGTH_ERROR = -1, -2
FILL = b"\xa5"


class Case(NamedTuple):
    direction: str
    mode: str
    offsets: str
    key: bytes
    iv: bytes
    data: bytes


def reference(cipher: str, chained: bool, key: bytes, iv: bytes, plain: bytes) -> bytes:
    if cipher == "idea":
        return (
            Cipher(IDEA(key), modes.CBC(iv) if chained else modes.ECB()).encryptor().update(plain)
        )
    name = OPENSSL_NAMES[len(key)] + ("-cbc" if chained else "-ecb")
    command = ["openssl", "enc", f"-{name}", "-provider", "legacy", "-provider", "default"]
    command += ["-nopad", "-K", key.hex(), *(["-iv", iv.hex()] if chained else [])]
    return subprocess.run(command, input=plain, capture_output=True, check=True).stdout


def edgy_bytes(rng: random.Random, count: int) -> bytes:
    """Halfwords such as 0 and 1, which IDEA's multiplication treats specially."""
    return b"".join(
        rng.choice([0, 0, 1, 0x8000, 0xFFFF]).to_bytes(2, "big") for _ in range(count // 2)
    )


@cache
def good_cases(cipher: str) -> list[tuple[Case, bytes, bytes]]:
    """Each case with its output and its IV afterwards."""
    rng = random.Random(cipher)
    cases = []
    for number in range(24):
        make = rng.randbytes if number % 3 else lambda count: edgy_bytes(rng, count)
        mode = ["block", "aligned", "ecb", "cbc"][number % 4]
        lengths = KEY_LENGTHS[cipher]
        key = make(lengths[-1] if mode == "aligned" else lengths[number // 4 % len(lengths)])
        size = [8, 16, 24, 1024, 72, 8][number // 4] if mode in ("ecb", "cbc") else 8
        iv, plain = rng.randbytes(8), make(size)
        secret = reference(cipher, mode == "cbc", key, iv, plain)
        next_iv = secret[-8:] if mode == "cbc" else iv
        shifted = [f"{n}{(n + 3) % 8}{(n + number) % 8}{rng.choice('01234567=')}" for n in range(8)]
        for offsets in ["0000", "000=", "4444", "0001", "0010", *(shifted if size < 1024 else [])]:
            if mode != "aligned" or offsets[0] in "04":
                cases.append((Case("enc", mode, offsets, key, iv, plain), secret, next_iv))
                cases.append((Case("dec", mode, offsets, key, iv, secret), plain, next_iv))
    return cases


def run(command: list[str], name: str, cases: list[Case]) -> list[tuple[int, bytes, bytes, str]]:
    lines = "".join(
        f"{name} {c.direction} {c.mode} {c.offsets} x{c.key.hex()} x{c.iv.hex()} x{c.data.hex()}\n"
        for c in cases
    )
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True)
    fields = [line.split() for line in output.stdout.splitlines()]
    return [(int(s), bytes.fromhex(iv[1:]), bytes.fromhex(out[1:]), u) for s, iv, out, u in fields]


def checks(command: list[str], cipher: str, name: str) -> Iterator[tuple[str, list[Case]]]:
    """Each property, with the cases that break it."""
    good = good_cases(cipher)
    results = list(zip(good, run(command, name, [case for case, _, _ in good]), strict=True))
    for mode in ("block", "aligned", "ecb", "cbc"):
        wrong = [
            case
            for (case, output, iv), result in results
            if case.mode == mode and result[:3] != (0, iv, FILL * 8 + output + FILL * 8)
        ]
        yield f"{mode} agrees with the reference", wrong
    if "desf" in name:
        yield "clears the unit's key", [case for (case, _, _), r in results if r[3] != "clear"]

    iv, key = bytes(range(8)), bytes(KEY_LENGTHS[cipher][0])
    idle = {}
    for direction in ("enc", "dec"):
        for length in set(range(34)) - set(KEY_LENGTHS[cipher]):
            idle[Case(direction, "cbc", "0000", bytes(length), iv, bytes(8))] = KEY_LENGTH_ERROR
        for mode in ("ecb", "cbc"):
            for length in (0, 1, 4, 7, 9, 12, 23):
                status = DATA_LENGTH_ERROR if length else 0
                idle[Case(direction, mode, "0000", key, iv, bytes(length))] = status
    wrong = [
        case
        for case, (status, new_iv, output, _) in zip(idle, run(command, name, [*idle]), strict=True)
        if (status, new_iv, set(output)) != (idle[case], iv, set(FILL))
    ]
    yield "bad lengths are errors, and they and length 0 write nothing", wrong


def main() -> None:
    for cipher, backends in BACKENDS.items():
        for backend, units in backends.items():
            name = f"{cipher}_{backend}"
            command = [word.replace("=UNITS", f"={units}") for word in sys.argv[1:]]
            for title, wrong in checks(command, cipher, name):
                print(f"{'FAIL' if wrong else 'PASS'}: {name}: {title}", *wrong[:1], sep="\n")


if __name__ == "__main__":
    main()
