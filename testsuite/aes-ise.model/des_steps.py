"""The steps of DES, from FIPS 46-3. Bit 1 is the most significant."""

from collections.abc import Iterable


def permute(value: int, width: int, table: Iterable[int]) -> int:
    out = 0
    for bit in table:
        out = out << 1 | value >> (width - bit) & 1
    return out


IP = [first - 8 * i for first in (58, 60, 62, 64, 57, 59, 61, 63) for i in range(8)]
FP = [IP.index(bit) + 1 for bit in range(1, 65)]
EXPAND = [(4 * box + i - 1) % 32 + 1 for box in range(8) for i in range(6)]
P = [16, 7, 20, 21, 29, 12, 28, 17, 1, 15, 23, 26, 5, 18, 31, 10,
     2, 8, 24, 14, 32, 27, 3, 9, 19, 13, 30, 6, 22, 11, 4, 25]  # fmt: skip
PC1 = [57, 49, 41, 33, 25, 17, 9, 1, 58, 50, 42, 34, 26, 18,
       10, 2, 59, 51, 43, 35, 27, 19, 11, 3, 60, 52, 44, 36,
       63, 55, 47, 39, 31, 23, 15, 7, 62, 54, 46, 38, 30, 22,
       14, 6, 61, 53, 45, 37, 29, 21, 13, 5, 28, 20, 12, 4]  # fmt: skip
PC2 = [14, 17, 11, 24, 1, 5, 3, 28, 15, 6, 21, 10, 23, 19, 12, 4,
       26, 8, 16, 7, 27, 20, 13, 2, 41, 52, 31, 37, 47, 55, 30, 40,
       51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32]  # fmt: skip
KEY_SHIFT = [1, 2, 4, 6, 8, 10, 12, 14, 15, 17, 19, 21, 23, 25, 27, 28]  # cumulative
DES_BOX = [  # four rows of sixteen hex digits each
    "e4d12fb83a6c59070f74e2d1a6cb953841e8d62bfc973a50fc8249175b3ea06d",
    "f18e6b34972dc05a3d47f28ec01a69b50e7ba4d158c6932fd8a13f42b67c05e9",
    "a09e63f51dc7b428d709346a285ecbf1d6498f30b12c5ae71ad069874fe3b52c",
    "7de3069a1285bc4fd8b56f03472c1ae9a690cb7df13e52843f06a1d8945bc72e",
    "2c417ab6853fd0e9eb2c47d150fa3986421bad78f9c5630eb8c71e2d6f09a453",
    "c1af92680d34e75baf427c9561de0b389ef528c3704a1db6432c95fabe17608d",
    "4b2ef08d3c975a61d0b7491ae35c2f8614bdc37eaf6805926bd814a7950fe23c",
    "d2846fb1a93e50c71fd8a374c56b0e927b419ce206adf35821e74a8dfc90356b",
]


def des_round_key(key: int, number: int) -> int:
    both, n = permute(key, 64, PC1), KEY_SHIFT[number]
    c, d = ((h << n | h >> 28 - n) & 0xFFFFFFF for h in (both >> 28, both & 0xFFFFFFF))
    return permute(c << 28 | d, 56, PC2)


def des_f(right: int, round_key: int) -> int:
    bits, out = permute(right, 32, EXPAND) ^ round_key, 0
    for i, box in enumerate(DES_BOX):
        six = bits >> 42 - 6 * i & 63
        out = out << 4 | int(box[(six & 32) + (six & 1) * 16 + (six >> 1 & 15)], 16)
    return permute(out, 32, P)
