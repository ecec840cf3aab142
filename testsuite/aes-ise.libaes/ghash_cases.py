"""Prints the rows that ghash.c checks, computed on big integers from the standards' definitions."""

import random
from collections.abc import Callable, Iterator

Hash = Callable[[bytes, bytes], bytes]


def product(a: int, b: int, modulus: int) -> int:
    result = 0
    for bit in reversed(range(128)):
        result = result << 1 ^ a * (b >> bit & 1)
        result ^= modulus * (result >> 128)
    return result


def blocks(data: bytes) -> list[bytes]:
    return [data[i : i + 16] for i in range(0, len(data), 16)]


def ghash(key: bytes, data: bytes) -> bytes:
    """SP 800-38D: the first bit of a block is the constant term."""

    def reflect(value: int) -> int:
        return int(f"{value:0128b}"[::-1], 2)

    h, state = reflect(int.from_bytes(key, "big")), 0
    for block in blocks(data):
        state = product(state ^ reflect(int.from_bytes(block, "big")), h, 1 << 128 | 0x87)
    return reflect(state).to_bytes(16, "big")


def polyval(key: bytes, data: bytes) -> bytes:
    """RFC 8452, section 3."""
    modulus = sum(1 << n for n in (128, 127, 126, 121, 0))
    x_to_minus_128 = sum(1 << n for n in (127, 124, 121, 114, 0))
    h, state = product(int.from_bytes(key, "little"), x_to_minus_128, modulus), 0
    for block in blocks(data):
        state = product(state ^ int.from_bytes(block, "little"), h, modulus)
    return state.to_bytes(16, "little")


RFC_8452_KEY = "25629347589242761d31f826ba4b757b"
RFC_8452_DATA = "4f4f95668c83dfb6401762bb2d01a262d1a24ddd2721d006bbe45f20d3c9f362"
WORKED_EXAMPLES: list[tuple[Hash, str, str, str]] = [
    (
        ghash,  # test case 2 of the GCM specification
        "66e94bd4ef8a2c3b884cfa59ca342b2e",
        "0388dace60b6a392f328c2b971b2fe7800000000000000000000000000000080",
        "f38cbb1ad69223dcc3457ae5b6b0f885",
    ),
    (ghash, RFC_8452_KEY, RFC_8452_DATA, "bd9b3997046731fb96251b91f9c99d7a"),
    (polyval, RFC_8452_KEY, RFC_8452_DATA, "f7a3b47b846119fae5b7866cf5e5b77e"),
]


def inputs() -> Iterator[tuple[bytes, bytes]]:
    source = random.Random(1)
    ones = b"\xff" * 16
    # Full words give the integer multiplier its longest carries.
    for key in (bytes(16), ones):
        for data in (bytes(16), ones, ones * 8):
            yield key, data
    for bit in range(128):
        single = (1 << bit).to_bytes(16, "big")
        yield single, source.randbytes(16)
        yield source.randbytes(16), single
    for count in (*range(18), 64, 259):
        yield source.randbytes(16), source.randbytes(16 * count)


def print_row(function: Hash, key: bytes, data: bytes, answer: bytes) -> None:
    key_text, data_text, answer_text = (
        '"' + "".join(f"\\x{byte:02x}" for byte in field) + '"' for field in (key, data, answer)
    )
    name = function.__name__.upper()
    print(f"{{{name}, {key_text}, {data_text}, {len(data) // 16}, {answer_text}}},")


def main() -> None:
    for function, *fields in WORKED_EXAMPLES:
        key, data, answer = map(bytes.fromhex, fields)
        assert function(key, data) == answer
        print_row(function, key, data, answer)
    for key, data in inputs():
        for function in (ghash, polyval):
            print_row(function, key, data, function(key, data))


if __name__ == "__main__":
    main()
