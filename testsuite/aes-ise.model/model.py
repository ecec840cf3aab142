"""What each instruction computes and how it is encoded.

This is the tests' oracle, so it shares nothing with isa/ and must never be made from it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import aes_steps as aes
import des_steps as des


@dataclass
class Cpu:
    """The state that the gfmmul and desf units hold. All zero at reset."""

    matrix: list[int] = field(default_factory=lambda: [0] * 16)
    key: int = 0
    decrypt: int = 0
    round: int = 0

    def gfmkld(self, high: int, low: int) -> int:
        self.matrix = [*self.matrix[1:], high << 32 | low]
        return 0

    def gfmmul(self, word: int) -> int:
        out = [0] * 4
        for n, entry in enumerate(self.matrix):
            for bit in range(8):
                if aes.split(word)[n % 4] >> bit & 1:
                    out[n // 4] ^= entry >> 8 * bit & 0xFF
        return aes.join(out)

    def deskey(self, high: int, low: int, decrypt: int) -> int:
        self.key, self.decrypt, self.round = high << 32 | low, decrypt, 0
        return 0

    def desf(self, left: int, right: int) -> int:
        number = 15 - self.round if self.decrypt else self.round
        self.round = (self.round + 1) % 16
        return left ^ des.des_f(right, des.des_round_key(self.key, number))


@dataclass(frozen=True)
class Operands:
    cpu: Cpu
    rs1: int
    rs2: int
    rd: int
    imm: int


Semantics = Callable[[Operands], int]


@dataclass(frozen=True)
class Instruction:
    unit: str
    form: str
    op: int
    imm_mask: int
    """Any other bit of the immediate is reserved."""
    pairs: bool
    """rs1 and rs2 have 64 bits, of which the even register holds the high ones."""
    writes: bool
    run: Semantics

    def immediates(self) -> list[int]:
        return [imm for imm in range(32) if not imm & ~self.imm_mask]

    def on_sparc(self, rd: int, rs1: int, rs2: int, imm: int) -> int:
        tail = 1 << 13 | imm if self.form == "I" else imm << 10 | rs2
        return 2 << 30 | rd << 25 | 0x2C << 19 | rs1 << 14 | self.op << 5 | tail

    def on_mips(self, rd: int, rs1: int, rs2: int, imm: int) -> int:
        if self.form == "I":
            return 0x1C << 26 | rs1 << 21 | rd << 16 | self.op << 11 | imm << 6 | 0x18
        return 0x1C << 26 | rs1 << 21 | rs2 << 16 | rd << 11 | self.op << 6 | 0x10 | imm


INSTRUCTIONS: dict[str, Instruction] = {}


def instruction(
    unit: str, form: str, op: int, imm_mask: int, pairs: bool = False, writes: bool = True
) -> Callable[[Semantics], Semantics]:
    def add(run: Semantics) -> Semantics:
        INSTRUCTIONS[run.__name__] = Instruction(unit, form, op, imm_mask, pairs, writes, run)
        return run

    return add


@instruction("sbox", "I", 0, 0x1F)
def sbox(x: Operands) -> int:
    return aes.insert(x.rd, aes.S[x.imm >> 4][aes.split(x.rs1)[x.imm >> 2 & 3]], x.imm & 3)


@instruction("mixcol", "I", 1, 0x13)
def mixcol(x: Operands) -> int:
    return aes.insert(x.rd, aes.split(aes.mix(x.rs1, x.imm >> 4))[x.imm & 3], x.imm & 3)


@instruction("sbox4", "I", 2, 0x13)
def sbox4(x: Operands) -> int:
    return aes.rotl(aes.sub(x.rs1, x.imm >> 4), x.imm & 3)


@instruction("mixcol4", "I", 3, 0x10)
def mixcol4(x: Operands) -> int:
    return aes.mix(x.rs1, x.imm >> 4)


@instruction("aesenc", "I", 4, 0x03)
def aesenc(x: Operands) -> int:
    return aes.mix(aes.sub_row(x.rs1, x.imm, 0), 0)


@instruction("aesenc", "I", 5, 0x03)
def aesdec(x: Operands) -> int:
    return aes.mix(aes.sub_row(x.rs1, x.imm, 1), 1)


@instruction("gfmmul", "I", 6, 0)
def gfmmul(x: Operands) -> int:
    return x.cpu.gfmmul(x.rs1)


@instruction("sbox4s", "R", 0, 0)
def sbox4s(x: Operands) -> int:
    return aes.sub(aes.pick(x.rs1, x.rs2, 0xFF00FF00), 0)


@instruction("sbox4s", "R", 1, 0)
def isbox4s(x: Operands) -> int:
    return aes.sub(aes.pick(x.rs1, x.rs2, 0xFF00FF00), 1)


@instruction("sbox4s", "R", 2, 0)
def sbox4r(x: Operands) -> int:
    return aes.rotl(aes.sub(aes.pick(x.rs1, x.rs2, 0xFF00FF00), 0), 1)


@instruction("mixcol4s", "R", 3, 0)
def mixcol4s(x: Operands) -> int:
    return aes.mix(aes.pick(x.rs1, x.rs2, 0xFFFF0000), 0)


@instruction("mixcol4s", "R", 4, 0)
def imixcol4s(x: Operands) -> int:
    return aes.mix(aes.pick(x.rs1, x.rs2, 0xFFFF0000), 1)


@instruction("smix", "R", 5, 7)
def smix(x: Operands) -> int:
    return x.rs1 ^ aes.mix(aes.sub_row(x.rs2, x.imm & 3, x.imm >> 2), x.imm >> 2)


@instruction("smix", "R", 6, 7)
def sboxx(x: Operands) -> int:
    return x.rs1 ^ aes.sub_row(x.rs2, x.imm & 3, x.imm >> 2)


@instruction("smixw", "R", 7, 7, pairs=True)
def smixw(x: Operands) -> int:
    return x.rd ^ aes.mix(aes.state_column(x.rs1, x.rs2, x.imm), x.imm >> 2)


@instruction("smixw", "R", 8, 7, pairs=True)
def subword(x: Operands) -> int:
    return x.rd ^ aes.state_column(x.rs1, x.rs2, x.imm)


@instruction("smixw", "R", 9, 1)
def ksfw(x: Operands) -> int:
    return x.rs1 ^ aes.rotl(aes.sub(x.rs2, 0), x.imm)


@instruction("gfmmul", "R", 10, 0, writes=False)
def gfmkld(x: Operands) -> int:
    return x.cpu.gfmkld(x.rs1, x.rs2)


@instruction("desperm", "R", 11, 0)
def desipl(x: Operands) -> int:
    return des.permute(x.rs1 << 32 | x.rs2, 64, des.IP[:32])


@instruction("desperm", "R", 12, 0)
def desipr(x: Operands) -> int:
    return des.permute(x.rs1 << 32 | x.rs2, 64, des.IP[32:])


@instruction("desperm", "R", 13, 0)
def desfpl(x: Operands) -> int:
    return des.permute(x.rs1 << 32 | x.rs2, 64, des.FP[:32])


@instruction("desperm", "R", 14, 0)
def desfpr(x: Operands) -> int:
    return des.permute(x.rs1 << 32 | x.rs2, 64, des.FP[32:])


@instruction("desf", "R", 15, 1, writes=False)
def deskey(x: Operands) -> int:
    return x.cpu.deskey(x.rs1, x.rs2, x.imm)


@instruction("desf", "R", 16, 0)
def desf(x: Operands) -> int:
    return x.cpu.desf(x.rs1, x.rs2)


@instruction("mmul16", "R", 17, 0)
def mmul16(x: Operands) -> int:
    return (x.rs1 & 0xFFFF or 65536) * (x.rs2 & 0xFFFF or 65536) % 65537 & 0xFFFF


@instruction("tile", "R", 18, 1)
def tpack(x: Operands) -> int:
    return aes.tile_pack(x.rs1, x.rs2, x.imm)


@instruction("tile", "R", 19, 5)
def tsub(x: Operands) -> int:
    return aes.rotl(aes.sub(x.rs1 ^ x.rs2, x.imm >> 2), x.imm & 1)


@instruction("tile", "R", 20, 7)
def tmix(x: Operands) -> int:
    return aes.tile_mix(x.rs1, x.rs2, x.imm)


@instruction("tile", "R", 21, 7)
def tcol(x: Operands) -> int:
    return aes.tile_column(x.rs1, x.rs2, x.imm & 3, x.imm >> 2)


@instruction("clmul", "R", 22, 0)
def clmul(x: Operands) -> int:
    return aes.carryless(x.rs1, x.rs2) & 0xFFFFFFFF


@instruction("clmul", "R", 23, 0)
def clmulh(x: Operands) -> int:
    return aes.carryless(x.rs1, x.rs2) >> 32
