"""The extensions' Verilog in each public module.  The build has checked it in aes_ise_pipeline."""

from pathlib import Path

import pytest
from extension_tools import TOP, Done, Toolchain

CHECK = TOP / "rtl/check"
UPSETS = ("+holds", "+misses", "+rubbish", "+interrupts", "+traps")
MNEMONICS = {
    "WITH_SHA256": "sigma",
    "WITH_CLMAC": "clmac",
    "WITH_LATE": "addm subm insert",
    "WITH_SLOW": "mul12",
    "WITH_CRC": "crcset crcadd crcget",
    "WITH_THREE": "pick sum5",
    "MIXCOL4": "mixcol4",
    "MMUL16": "mmul16",
}


@pytest.fixture(scope="module")
def vectors(extended: Toolchain, tmp_path_factory: pytest.TempPathFactory) -> Path:
    program = tmp_path_factory.mktemp("vectors") / "vectors"
    extended.run("cc", "-I", extended.prefix / "src/isa", CHECK / "vectors.c", "-o", program)
    return program


def verilog(extended: Toolchain) -> list[str]:
    rtl = extended.prefix / "share/aes-ise/rtl"
    return [
        f"-I{rtl}/src",
        *map(str, rtl.glob("*/aes_ise*.v")),
        *map(str, rtl.glob("src/*unit*.v")),
    ]


@pytest.mark.parametrize(
    ("bench", "module", "cpu", "stages", "parameters"),
    [
        ("leon", "aes_ise_leon", "sparc", 1, "WITH_LATE WITH_SLOW WITH_CRC MMUL16 EARLY_DECODE"),
        ("udi", "aes_ise_udi", "mips", 2, "WITH_SHA256 WITH_LATE WITH_CRC MIXCOL4"),
        ("execute_stage", "aes_ise", "mips", 1, "MIPS WITH_CLMAC WITH_THREE WITH_SLOW WITH_CRC"),
    ],
)
def test_a_module(
    extended: Toolchain,
    vectors: Path,
    bench: str,
    module: str,
    cpu: str,
    stages: int,
    parameters: str,
) -> None:
    names = " ".join(MNEMONICS.get(name, "") for name in parameters.split()).split()
    lines = extended.run(vectors, "model", cpu, 1, stages, *names)
    vectors.with_suffix(".txt").write_text(lines)
    values = ",".join(f".{name}(1)" for name in parameters.split())
    options = "-g2005", f"-I{CHECK}", f"-D{module}=1", f"-DPARAMETERS={values}", "-s", bench
    compiled = vectors.with_suffix(".vvp")
    extended.run("iverilog", *options, "-o", compiled, *verilog(extended), CHECK / f"{bench}.v")
    report = extended.run("vvp", "-n", compiled, f"+vectors={vectors}.txt", *UPSETS)
    assert f"{len(lines.splitlines())} vectors, 0 errors" in report


def lint(extended: Toolchain, module: str, *units: str) -> Done:
    options = "--lint-only", "-Wall", "-Wno-DECLFILENAME", "--top-module", module
    return extended.attempt("verilator", *options, *(f"-G{u}=1" for u in units), *verilog(extended))


def test_lint(extended: Toolchain) -> None:
    done = lint(extended, "aes_ise_pipeline", *MNEMONICS)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("module", "unit", "reason"),
    [
        ("aes_ise_leon", "WITH_CLMAC", "three_registers_and_LEON_has_two"),
        ("aes_ise_udi", "WITH_CLMAC", "three_registers_and_the_port_has_two"),
        ("aes_ise_udi", "WITH_SLOW", "cannot_stall"),
        ("aes_ise", "WITH_LATE", "PIPELINED_unit_needs_aes_ise_pipeline"),
    ],
)
def test_what_a_module_cannot_have(
    extended: Toolchain, module: str, unit: str, reason: str
) -> None:
    done = lint(extended, module, unit)
    assert done.returncode
    assert reason in done.stderr


def test_the_vhdl_components(extended: Toolchain, tmp_path: Path) -> None:
    package = extended.prefix / "share/aes-ise/rtl/adapters/aes_ise_components.vhd"
    extended.run("ghdl", "-a", f"--workdir={tmp_path}", "-Werror", package)
    assert package.read_text().count("WITH_SHA256 ") == 3


def test_synth(extended: Toolchain) -> None:
    figures = extended.json("synth", "--units", "crc", "--no-fpga", "--retire-delay", 0)
    assert figures["flip_flops"] == 64
    assert list(figures["instruction_pj"]) == ["crcset", "crcadd", "crcget"]
    done = extended.attempt("aes-ise", "synth", "--units", "rest")
    assert done.returncode == 2
    assert "the unit rest has no Verilog" in done.stderr
