"""Libraries that may not suit the CPU draw a warning, and a call that would go wrong an error."""

import pytest
from multilib_tools import Toolchain, output_of

HELLO = '#include <stdio.h>\nint main(int argc, char **argv) { printf("%d", argc); }'
POWER = """#include <math.h>
volatile double two = 2;
int main(void) { return pow(two, 10) != 1024; }"""
CONVERSION = """volatile long long big = 1024;
volatile double real;
int main(void) { real = big; }"""
JUMP = """#include <setjmp.h>
static jmp_buf back;
int main(void) { if (!setjmp(back)) longjmp(back, 1); }"""


@pytest.mark.parametrize(
    ("cpu", "flags", "advice"),
    [
        ("sparc", "-mcpu=v7", "-mcpu=v7"),
        ("sparc", "-mcpu=leon3v7 -mno-fpu", "-msoft-float -mcpu=v7"),
        ("sparc", "-mflat", "-mflat"),
        ("sparc", "-mfix-at697f", "-mfix-at697f"),
        ("sparc", "-mcpu=leon3 -mfix-ut699", "-mfix-ut699"),
        ("sparc", "-mcpu=leon3 -mfix-ut700", "-mfix-ut700"),
        ("sparc", "-mcpu=leon3 -mfix-gr712rc -flto", "-mfix-gr712rc"),
        ("mips", "-march=4kc", "-march=mips32"),
        ("mips", "-mips32 -EL", "-EL -march=mips32"),
        ("mips", "-mips2 -mfix-r4000", "-march=mips2 -mfix-r4000"),
        ("mips", "-mfix-24k", "-mfix-24k"),
        ("mips", "-mhard-float", "-mhard-float"),
        ("mips", "-mmicromips -minterlink-compressed", "-mmicromips"),
    ],
)
def test_the_link_warns_and_names_the_command(
    toolchain: Toolchain, cpu: str, flags: str, advice: str
) -> None:
    result = toolchain.link(cpu, *flags.split(), toolchain.source(HELLO))
    assert "warning" in result.stderr
    assert f"./build.sh multilib {cpu} {advice}\n" in result.stderr
    assert toolchain.run_program() == "1"


@pytest.mark.parametrize(
    ("cpu", "flags"),
    [
        ("sparc", "-mcpu=leon3"),
        ("sparc", "-mcpu=v7 -mcpu=leon3 -mflat -mno-flat"),
        ("sparc", "-mhard-float -msoft-float"),
        ("mips", "-march=24kc -EL"),
        ("mips", "-march=74kc"),
        ("mips", "-mips16"),
    ],
)
def test_libraries_that_suit_draw_no_word(toolchain: Toolchain, cpu: str, flags: str) -> None:
    assert toolchain.link(cpu, *flags.split(), toolchain.source(POWER), "-lm").stderr == ""
    assert toolchain.run_program() == ""


def test_only_libraries_that_are_used_count(toolchain: Toolchain) -> None:
    source = toolchain.source("long long a, b; void _start(void) { a = a OPERATOR b; }")
    flags = ["-mcpu=v7", "-nostdlib", source, "-lgcc"]
    assert toolchain.link("sparc", "-DOPERATOR=+", *flags).stderr == ""
    assert "libgcc.a" in toolchain.link("sparc", "-DOPERATOR=/", *flags).stderr


def test_flags_that_only_the_compiler_got(toolchain: Toolchain) -> None:
    result = toolchain.link("sparc", toolchain.compile("sparc", HELLO, "-mcpu=v7"))
    assert result.returncode == 0
    assert "the link needs the same options" in result.stderr
    assert "./build.sh multilib sparc -mcpu=v7" in result.stderr


@pytest.mark.parametrize(
    ("cpu", "text", "compiled", "linked", "function"),
    [
        ("mips", POWER, "-mhard-float", "-mhard-float", "pow"),
        ("mips", POWER, "-mhard-float", "", "pow"),
        ("mips", POWER, "-mhard-float -flto", "-mhard-float -flto", "pow"),
        ("mips", CONVERSION, "-mhard-float", "-mhard-float", "__floatdidf"),
        ("mips", JUMP, "-mhard-float", "-mhard-float", "jmp"),
        ("sparc", POWER, "-msoft-float", "", "df2|pow"),
        ("sparc", POWER, "", "-msoft-float", "pow"),
        ("sparc", JUMP, "-mflat", "-mflat", "jmp"),
        ("sparc", JUMP, "-mflat", "", "jmp"),
    ],
    ids=lambda value: value[:24],
)
def test_a_call_that_would_go_wrong_fails_the_link(
    toolchain: Toolchain, cpu: str, text: str, compiled: str, linked: str, function: str
) -> None:
    objects = toolchain.compile(cpu, text, *compiled.split())
    result = toolchain.link(cpu, *linked.split(), objects, "-lm")
    assert any(f"{name}' in" in result.stderr for name in function.split("|")), result.stderr
    assert "would go wrong" in result.stderr
    assert (result.returncode, toolchain.program.exists()) == (1, False)


def test_the_check_can_be_turned_off_and_leaves_nothing_behind(toolchain: Toolchain) -> None:
    result = toolchain.link("sparc", "-mflat", "-Wl,--no-warn-mismatch", toolchain.source(JUMP))
    assert (result.returncode, result.stderr) == (0, "")
    assert " .multilib" not in output_of(
        toolchain.tool("sparc", "objdump"), "-h", toolchain.program
    )
