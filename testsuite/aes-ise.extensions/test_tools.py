"""The assembler, the compiler, the header, the emulator and the profiler know the new units."""

import json
import re
import shutil
import zlib
from pathlib import Path

import pytest
from extension_tools import COMPILERS, CPUS, HERE, OTHER_OPS, Toolchain

A, B, C = 0x89ABCDEF, 0x12345678, 0xF0F0FF00
ANSWERS = [
    *(0xAE478E02, A + B, A - 32 * B, 0xF0F0EF00, A & C | B & ~C, 0, C ^ 0b101, A * 0x678),
    *(A + 45 * B + 6, A, C + A + 2 * B + 4 * C + 24 + 5, zlib.crc32(b"\x89\x89\x78")),
]
PRINTED = "".join(f"{answer % 2**32:08x}\n" for answer in ANSWERS)
AT_RUN_TIME = "-DOPERAND(x)=(*(volatile unsigned *)&(unsigned){x})"
MNEMONICS = r"\b(xtime|addm|subm|insert|pick|clmac|mul12|op45|sum5|crcset|crcadd|crcget)\s"


@pytest.mark.parametrize(
    "flags", ["-O0", "-O2 -flto", "-O2 -DAES_ISE_ASM", "-O0 -DAES_ISE_ASM", "-O2 -DAES_ISE_EMULATE"]
)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_kind_of_row(extended: Toolchain, tmp_path: Path, compiler: str, flags: str) -> None:
    source = (HERE / "calls.c").read_text()
    program = extended.compile(compiler, source, tmp_path / "calls", AT_RUN_TIME, *flags.split())
    units = "none" if "EMULATE" in flags else "xtime,late,three,clmac,slow,rest,crc"
    assert extended.run("aes-ise", "run", "--units", units, program) == PRINTED


@pytest.mark.parametrize("compiler", ["cc -DAES_ISE_EMULATE", "mips-linux-gnu-gcc -DAES_ISE_ASM"])
def test_a_stock_compiler(extended: Toolchain, tmp_path: Path, compiler: str) -> None:
    options = "-O2", "-static", AT_RUN_TIME, "-I", extended.prefix / "src/isa"
    extended.run(*compiler.split(), *options, HERE / "calls.c", "-o", tmp_path / "calls")
    emulator = ["aes-ise", "run"] * ("mips" in compiler)
    assert extended.run(*emulator, tmp_path / "calls") == PRINTED


@pytest.mark.parametrize("cpu", CPUS)
def test_only_pure_rows_are_folded(extended: Toolchain, tmp_path: Path, cpu: str) -> None:
    source = (HERE / "calls.c").read_text()
    program = extended.compile(f"{cpu}-elf-gcc", source, tmp_path / "calls", "-DOPERAND(x)=(x)")
    code = extended.run(f"{cpu}-elf-objdump", "--disassemble=main", program)
    assert re.findall(MNEMONICS, code) == ["crcset", *["crcadd"] * 3, "crcget"]
    assert extended.run("aes-ise", "run", "--units", "crc", program) == PRINTED
    refused = extended.attempt("aes-ise", "run", "--units", "late", program)
    assert re.search("the instruction crcset .* needs the unit crc", refused.stderr)


def word(cpu: str, op: int, imm: int) -> int:
    """For rd = 13, rs1 = 8 and rs2 = 10, by the formats of docs/instructions.md."""
    high, bits = op >= 32, f"{imm:03b}"
    if cpu == "sparc":
        middle = f"1 1 {bits} {op - 32:04b}" if high else f"0 {bits} {op:05b}"
        text = f"10 01101 101100 01000 {middle} 01010"
    else:
        end = f"{bits[0]} {op - 32:04b} 0111 {bits[1:]}" if high else f"{op:05b} 010 {bits}"
        text = f"011100 01000 01010 01101 {end}"
    return int(text.replace(" ", ""), 2)


@pytest.mark.parametrize("cpu", CPUS)
def test_the_encodings(extended: Toolchain, tmp_path: Path, cpu: str) -> None:
    syntax = "op{} %o0, %o2, {}, %o5" if cpu == "sparc" else "op{} t5,t0,t2,{}"
    cases = [(op, imm) for op in OTHER_OPS for imm in range(8)]
    lines = [syntax.format(*case) for case in cases]
    extended.run(f"{cpu}-elf-as", "-maes-ise=rest", "-o", tmp_path / "o", stdin="\n".join(lines))
    listing = extended.run(f"{cpu}-elf-objdump", "-d", tmp_path / "o")
    found = re.findall(r":\t([0-9a-f ]+)\t(op.*)", listing)
    assert [int(digits.replace(" ", ""), 16) for digits, _ in found] == [
        word(cpu, *c) for c in cases
    ]
    assert [" ".join(text.split()) for _, text in found] == lines


def test_a_unit_that_is_off_is_named(extended: Toolchain) -> None:
    source = "#include <aes_ise.h>\nunsigned f(unsigned x) { return aes_ise_sigma(x, 1); }"
    done = extended.attempt(COMPILERS[0], "-fsyntax-only", "-x", "c", "-", stdin=source)
    assert "use '-maes-ise=sha256'" in done.stderr


TIMED = """
#include <aes_ise.h>
#define CHAIN(name, step) __attribute__((noipa)) unsigned name(unsigned x, unsigned y) \\
    { x = step; x = step; x = step; x = step; x = step; return x + y; }
CHAIN(plain, aes_ise_subm(x, y, 1))
CHAIN(two_stages, aes_ise_addm(x, y))
CHAIN(three_stages, aes_ise_op30(x, y, 0))
CHAIN(twelve_cycles, aes_ise_mul12(x, y))
__attribute__((noipa)) unsigned interleaved(unsigned x, unsigned y)
{
    return aes_ise_addm(aes_ise_addm(x, x), x) ^ aes_ise_addm(aes_ise_addm(y, y), y);
}
int main(void)
{
    plain(1, 2), two_stages(1, 2), three_stages(1, 2), twelve_cycles(1, 2), interleaved(1, 2);
}
"""


@pytest.mark.parametrize("cpu", CPUS)
def test_the_rows_give_the_timing(extended: Toolchain, tmp_path: Path, cpu: str) -> None:
    program = extended.compile(f"{cpu}-elf-gcc", TIMED, tmp_path / "timed", "-fno-delayed-branch")
    report = extended.json("profile", program)
    assert report["units"] == {"late": 14, "slow": 5, "rest": 5}
    stalls = {each["name"]: each["stalls"].get("unit", 0) for each in report["functions"]}
    assert [stalls[name] for name in ("plain", "two_stages", "three_stages")] == [0, 5, 10]
    assert stalls["twelve_cycles"] == 5 * 11
    # The scheduler fills the gaps, and only the XOR has to wait.
    assert stalls["interleaved"] == 1


SECRETS = """
#include <aes_ise.h>
#include <unistd.h>
volatile unsigned char table[256];
volatile unsigned zero;
__attribute__((noipa)) void work(unsigned *secret) { BODY; }
int main(void)
{
    unsigned secret;
    while (read(0, &secret, 4) == 4)
        work(&secret);
}
"""
KEPT = "aes_ise_crcset(*secret, 1)"


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ("table[aes_ise_pick(*secret, zero, zero) & 255]", ["address"]),
        (f"{KEPT}; table[aes_ise_crcget(0) & 255]", ["address"]),
        (f"{KEPT}; aes_ise_crcset(0, 0); table[aes_ise_crcget(0) & 255]", []),
        ("zero = aes_ise_sigma(*secret, 1)", []),
    ],
)
def test_leak(extended: Toolchain, tmp_path: Path, body: str, kinds: list[str]) -> None:
    program = extended.compile(COMPILERS[0], SECRETS, tmp_path / "secrets", f"-DBODY={body}")
    done = extended.attempt("aes-ise", "leak", "--secret-bytes", 4, "--json", "-", program)
    assert [finding["kind"] for finding in json.loads(done.stdout)["findings"]] == kinds


@pytest.mark.parametrize("is_cleared", [False, True])
def test_residue_in_the_state(extended: Toolchain, tmp_path: Path, is_cleared: bool) -> None:
    body = f"-DBODY={KEPT}" + "; aes_ise_crcset(0, 0)" * is_cleared
    program = extended.compile(COMPILERS[0], SECRETS, tmp_path / "secrets", body)
    done = extended.attempt("aes-ise", "leak", "--secret-bytes", 4, "--residue", "work", program)
    assert "secret data is left" in done.stdout
    assert ("state" in done.stdout) != is_cleared


def test_power_sees_the_third_register(extended: Toolchain, tmp_path: Path) -> None:
    body = "-DBODY=zero = aes_ise_pick(*secret, zero, zero)"
    program = extended.compile(COMPILERS[0], SECRETS, tmp_path / "secrets", body)
    options = "--function work --traces 400 --key-bytes 0 --input-bytes 4 --input ffffffff --json -"
    done = extended.attempt("aes-ise", "power", *options.split(), "--model", "operand2", program)
    assert any("pick" in leak["instruction"] for leak in json.loads(done.stdout)["leaks"])


def test_a_damaged_table_is_named(extended: Toolchain, tmp_path: Path) -> None:
    assembler = shutil.copy(extended.prefix / f"bin/{CPUS[0]}-elf-as", tmp_path)
    (tmp_path / "aes-ise-extensions.so").write_text("rubbish")
    done = extended.attempt(assembler, "-o", tmp_path / "o")
    assert done.returncode == 1
    assert f"cannot load the extensions: {tmp_path}/aes-ise-extensions.so" in done.stderr
