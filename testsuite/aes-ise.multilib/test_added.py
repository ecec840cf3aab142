"""The libraries of each kind of CPU: on an emulated CPU that lacks the rest, and by their code."""

import re

import errata
import pytest
from full_run import needs_full
from multilib_tools import BOARDS, TOP, Toolchain, output_of, run

EVERYTHING = [TOP / "testsuite/aes-ise.multilib/everything.c", "-laes", "-llegacy-ciphers", "-lm"]
EXPECTED = f"1 2 3 6 1024.5 0.191 {1000000007**2 // 97} 1 ab6e47d42cec13bdf53a67b21257bddf 1"
V7 = "LEON3,-mul,-div"
NANOSECONDS = {"sparc": 32, "mips": 4}

# The CPU, the user's flags, and a model of QEMU's that has as little else as it can.
MULTILIBS = [
    ("sparc", "-mcpu=leon3v7 -msoft-float -mflat", V7),
    ("sparc", "-mcpu=leon3 -mfix-ut699", "LEON3"),
    ("mips", "-march=4kc", "4Kc"),
    *(
        pytest.param(*row, marks=needs_full)
        for row in [
            ("sparc", "-mcpu=v7", V7),
            ("sparc", "-mflat", "LEON3"),
            ("sparc", "-mfix-at697f", "LEON3"),
            ("sparc", "-mcpu=leon3 -mfix-ut700", "LEON3"),
            ("sparc", "-mcpu=leon3 -mfix-gr712rc", "LEON3"),
            ("mips", "-mhard-float", "24Kf"),
            ("mips", "-mmicromips", "M14K"),
            ("mips", "-EL -mmicromips -mhard-float", "microAptiv"),
            ("mips", "-march=24kc -mfix-24k", "24Kc"),
        ]
    ),
]


def disassembly(toolchain: Toolchain, cpu: str) -> str:
    objdump = toolchain.tool(cpu, "objdump")
    return output_of(objdump, "-d", "--no-show-raw-insn", toolchain.program)


def check_code(toolchain: Toolchain, cpu: str, flags: str) -> None:
    code = disassembly(toolchain, cpu)
    if "v7" in flags:
        assert not re.search(r"\t[us](mul|div)(cc)? ", code)
    if "-mflat" in flags:
        assert not re.search(r"\t(save|restore)\b", code)
    for fix in set(flags.split()) & set(errata.RULES):
        assert not any(errata.findings(code, fix).values()), errata.findings(code, fix)


def run_on(toolchain: Toolchain, cpu: str, flags: str, model: str, board: bool) -> str:
    target = cpu + ("el" if "-EL" in flags else "")
    if not board:
        command = [toolchain.prefix / f"bin/qemu-{target}", "-cpu", model]
    else:
        machine = ["leon3_generic"] if cpu == "sparc" else ["malta", "-semihosting"]
        command = [toolchain.prefix / f"bin/qemu-system-{target}", "-cpu", model, "-M", *machine]
        command += ["-nodefaults", "-display", "none", "-no-reboot", "-serial", "stdio", "-kernel"]
    return run("timeout", "60", *command, toolchain.program).stdout


@pytest.mark.parametrize(("cpu", "flags", "model"), MULTILIBS)
def test_an_added_multilib(toolchain: Toolchain, cpu: str, flags: str, model: str) -> None:
    toolchain.tool(cpu, "gcc")
    added = toolchain.build_sh("multilib", cpu, *flags.split())
    assert added.returncode == 0, added.stdout + added.stderr

    for board in [], [BOARDS[cpu]]:
        for units in "none", "all":
            options = [*flags.split(), f"-maes-ise={units}", *board]
            assert toolchain.link(cpu, *options, *EVERYTHING).stderr == ""
            assert run_on(toolchain, cpu, flags, model, bool(board)) == EXPECTED
            assert toolchain.run_program() == EXPECTED

        check_code(toolchain, cpu, flags)

    options = [*flags.split(), BOARDS[cpu], "-specs=rom.specs", f"-DNANOSECONDS={NANOSECONDS[cpu]}"]
    toolchain.link(cpu, *options, TOP / "testsuite/aes-ise.runtime/interrupts.c")
    verdicts = toolchain.run_program().splitlines()
    assert verdicts and all(line.startswith("PASS") for line in verdicts), verdicts
    check_code(toolchain, cpu, flags)

    trap = toolchain.source('int main(void) { *(volatile int *)1 = 0; __asm__(".word -1"); }')
    toolchain.link(cpu, *flags.split(), BOARDS[cpu], trap)
    assert "unexpected trap" in run_on(toolchain, cpu, flags, model, board=True)


@pytest.mark.parametrize(("cpu", "model"), [("sparc", V7), ("mips", "4Kc")])
def test_the_lesser_cpus_cannot_run_the_default_libraries(
    toolchain: Toolchain, cpu: str, model: str
) -> None:
    toolchain.link(cpu, *EVERYTHING)
    assert toolchain.run_program() == EXPECTED
    assert run_on(toolchain, cpu, "", model, board=False) != EXPECTED


def test_the_scan_finds_the_errata_in_the_default_libraries(toolchain: Toolchain) -> None:
    toolchain.link("sparc", BOARDS["sparc"], *EVERYTHING)
    assert all(errata.findings(disassembly(toolchain, "sparc"), "-mfix-ut699").values())
    hazard = "".join(f"0:\t{line}\n" for line in ["ld [%o0], %f3", "faddd %f2, %f4, %f2"] * 4)
    assert all(errata.findings(hazard, "-mfix-at697f").values())


def test_an_added_multilib_is_kept_and_serves_other_spellings(toolchain: Toolchain) -> None:
    gcc = toolchain.tool("mips", "gcc")
    assert toolchain.build_sh("multilib", "mips", "-mips32", "-Os").returncode == 0
    assert "libaes-mips-mips32 cached" in " ".join(toolchain.build_sh().stdout.split())
    assert "mips32;@march=mips32\n" in output_of(gcc, "-print-multi-lib")
    for flags, folder in ("-march=4km", "mips32"), ("-march=4kc -EL", "el"), ("-march=4kec", "."):
        assert output_of(gcc, *flags.split(), "-print-multi-directory") == f"{folder}\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("", 1, "multilib takes sparc or mips"),
        ("arm -mthumb", 1, "multilib takes sparc or mips"),
        ("mips", 1, "and then compiler flags"),
        ("mips -mcpu=v7", 1, "cannot build libraries for: -mcpu=v7"),
        ("mips -mips32r6", 1, "a MIPS release before 6"),
        ("mips -mabi=eabi", 1, "the o32 ABI"),
        ("mips -march=24kc", 0, "The default libraries are right for -march=24kc"),
    ],
)
def test_flags_that_add_nothing(
    toolchain: Toolchain, arguments: str, status: int, message: str
) -> None:
    toolchain.tool("mips", "gcc")
    result = toolchain.build_sh("multilib", *arguments.split())
    assert result.returncode == status
    assert message in result.stdout + result.stderr
