"""The steps of AES on words, from FIPS 197.

A word is four bytes. Byte 0 is the most significant, and is row 0 of a column.
"""

from collections.abc import Callable, Iterable


def split(word: int) -> list[int]:
    return list(word.to_bytes(4, "big"))


def join(four: Iterable[int]) -> int:
    return int.from_bytes(bytes(four), "big")


def rotl(word: int, places: int) -> int:
    """Rotate left by whole bytes."""
    b = split(word)
    return join(b[(i + places) % 4] for i in range(4))


def carryless(a: int, b: int) -> int:
    product = 0
    for bit in range(b.bit_length()):
        if b >> bit & 1:
            product ^= a << bit
    return product


def gf(a: int, b: int) -> int:
    product = carryless(a, b)
    for bit in range(14, 7, -1):
        if product >> bit & 1:
            product ^= 0x11B << (bit - 8)
    return product


def _sbox(x: int) -> int:
    inverse = next((y for y in range(256) if gf(x, y) == 1), 0)
    spread = carryless(inverse, 0x1F)
    return (spread ^ spread >> 8) & 0xFF ^ 0x63


_FORWARD = [_sbox(x) for x in range(256)]
S = (_FORWARD, [_FORWARD.index(y) for y in range(256)])  # indexed by `inv`
MIX_ROW = ((2, 3, 1, 1), (14, 11, 13, 9))


def sub(word: int, inv: int) -> int:
    return join(S[inv][b] for b in split(word))


def mix(word: int, inv: int) -> int:
    out = [0] * 4
    for row in range(4):
        for i, b in enumerate(split(word)):
            out[row] ^= gf(b, MIX_ROW[inv][(i - row) % 4])
    return join(out)


def place(byte: int, row: int) -> int:
    return byte << 8 * (3 - row)


def insert(word: int, byte: int, row: int) -> int:
    return word & ~place(0xFF, row) | place(byte, row)


def pick(a: int, b: int, mask: int) -> int:
    return a & mask | b & ~mask


def sub_row(word: int, row: int, inv: int) -> int:
    return place(S[inv][split(word)[row]], row)


def shifted(cell: Callable[[int, int], int], column: int, inv: int) -> int:
    """One column of (Inv)ShiftRows, given cell(row, column)."""
    return join(cell(r, (column + (-r if inv else r)) % 4) for r in range(4))


def state_column(pair1: int, pair2: int, imm: int) -> int:
    columns = [pair1 >> 32, pair1 & 0xFFFFFFFF, pair2 >> 32, pair2 & 0xFFFFFFFF]
    inv = imm >> 2
    return sub(shifted(lambda r, c: split(columns[c])[r], imm & 3, inv), inv)


def tile_pack(near: int, far: int, p: int) -> int:
    a, b = split(near), split(far)
    return join((a[p], b[p], a[p + 2], b[p + 2]))


def tile_column(even: int, odd: int, column: int, inv: int) -> int:
    tiles = split(even), split(odd)
    return shifted(lambda r, c: tiles[r & 1][(r & 2) + (c >> 1)], column, inv)


def tile_mix(even: int, odd: int, imm: int) -> int:
    inv, p, q = imm >> 2, imm >> 1 & 1, imm & 1
    near, far = (mix(tile_column(even, odd, c, inv), inv) for c in (q, q + 2))
    return tile_pack(near, far, p)
