"""libaes.so, and how it finds the units."""

import re
from pathlib import Path

import pytest
from full_run import IS_FULL
from linux_tools import (
    FAST,
    LIBRARIES,
    PROGRAMS,
    ROOT,
    TOP,
    compiled,
    emulator,
    needs_the_root,
    output_of,
    run,
)

pytestmark = needs_the_root
LIBRARY = LIBRARIES / "libaes.so.1"


@pytest.fixture(scope="module")
def detect(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return compiled(PROGRAMS / "detect.c", tmp_path_factory.mktemp("detect") / "detect", "-laes")


def test_its_name_and_symbols() -> None:
    dynamic = output_of(run("mipsel-linux-gnu-readelf", "-d", LIBRARY))
    assert "soname: [libaes.so.1]" in dynamic
    assert "TEXTREL" not in dynamic

    def defined(*options: str) -> set[str]:
        listing = output_of(run("mipsel-linux-gnu-nm", "--defined-only", *options, LIBRARY))
        return set(re.findall(r" [A-Za-z] (\w+)", listing)) - {"LIBAES_1"}

    exported = defined("-D")
    assert all(name.startswith("libaes_") for name in exported)
    public = {
        "libaes_gcm_small_seal",
        "libaes_masked_sbox4_mixcol4_encrypt",
        "libaes_ctr32_encrypt",
    }
    assert public | {"libaes_tile_small_set_dec_key", "libaes_scrub_stack"} <= exported
    assert {"libaes_gcm_admit", "libaes_survives", "libaes_round_table_0"} <= defined() - exported


@pytest.mark.parametrize(
    ("units", "found"),
    [
        ("none", "bitsliced nomul"),
        (FAST, "sbox4s_mixcol4s clmul"),
        ("aesenc", "aesenc nomul"),
        ("sbox,gfmmul", "sbox nomul"),
        ("mixcol4,clmul", "bitsliced clmul"),
        ("all", "smixw clmul"),
    ],
)
def test_it_finds_the_units_among_threads(detect: Path, units: str, found: str) -> None:
    # A race with the program's own handler may show in only one run of 30.
    for _ in range(100 if IS_FULL else 10):
        assert output_of(run(*emulator(units), detect)) == f"{found}\n"


@pytest.mark.parametrize(
    ("value", "found"),
    [("none", "bitsliced nomul"), ("Tile + clmul", "tile clmul"), ("", "smixw clmul")],
)
def test_the_variable(detect: Path, value: str, found: str) -> None:
    assert output_of(run(*emulator("all"), detect, LIBAES_UNITS=value)) == f"{found}\n"


def test_a_misspelt_variable(detect: Path) -> None:
    done = run(*emulator("all"), detect, LIBAES_UNITS="tile,clmull")
    assert output_of(done) == "bitsliced nomul\n"
    assert done.stderr.startswith("libaes: LIBAES_UNITS: unknown aes-ise unit 'clmull'")


def test_it_tries_nothing_where_the_opcodes_are_taken(detect: Path, tmp_path: Path) -> None:
    for name in "lib", "usr", "etc":
        (tmp_path / name).symlink_to(ROOT / name)
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/cpuinfo").write_text("processor\t: 0\ncpu model\t: Cavium Octeon+ V0.1\n")
    assert output_of(run(*emulator("all", tmp_path), detect)) == "bitsliced nomul\n"


def test_a_project_finds_it(tmp_path: Path) -> None:
    options = "-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_C_COMPILER=mipsel-linux-gnu-gcc"
    project = TOP / "testsuite/aes-ise.runtime/project"
    output_of(
        run("cmake", "-S", project, "-B", tmp_path, *options, f"-DCMAKE_PREFIX_PATH={ROOT}/usr")
    )
    output_of(run("cmake", "--build", tmp_path))
    for units in "none", "tile":
        assert output_of(run(*emulator(units), tmp_path / "app")).strip() == "back end detected."


def test_every_mode(tmp_path: Path) -> None:
    modes = TOP / "testsuite/aes-ise.modes"
    sources = [modes / f"{name}.c" for name in ("job", "plain_modes", "authenticated_modes")]
    program = compiled(modes / "answers.c", tmp_path / "answers", "-O0", *sources, "-laes")
    output_of(run("python3", "-B", modes / "cases.py", "broad", tmp_path / "cases"))
    names = ["detected", "detected_small"]
    names += ["sbox4s_mixcol4s", "aesenc", "tile", "ttable", "bitsliced"] * IS_FULL
    lines = output_of(run(*emulator("all"), program, tmp_path / "cases", *names))
    assert "FAIL" not in lines
    assert lines.count("PASS") >= len(names)


def test_shared_needs_linux(tmp_path: Path) -> None:
    options = "-DCMAKE_SYSTEM_NAME=Generic", "-DBUILD_SHARED_LIBS=ON"
    done = run("cmake", "-S", TOP / "libaes", "-B", tmp_path, *options)
    assert done.returncode
    assert "-DCMAKE_SYSTEM_NAME=Linux" in done.stderr
