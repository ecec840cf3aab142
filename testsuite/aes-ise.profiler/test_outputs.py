"""No report loses a file, and a program's names stay text in each."""

import csv
import io
import os
import resource
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import PROGRAMS, aes_ise, assemble, assert_refused, function, profile

Build = Callable[..., Path]
NAMES = ["=1+1", "(7)", "a\nfn=b", "\x1b[2Jgone", "caf\u00e9"]


@pytest.fixture
def program(tmp_path: Path) -> Path:
    """Calls a function of each name.  The assembler would refuse them, so they go in later."""
    stand_ins = [f"stand_in_number_{index}" for index in range(len(NAMES))]
    calls = "; ".join(f"call {name}; nop" for name in stand_ins)
    path = assemble(
        tmp_path / "program", "sparc", calls, "".join(function(n, "retl; nop") for n in stand_ins)
    )
    image = path.read_bytes()
    for stand_in, name in zip(stand_ins, NAMES, strict=True):
        image = image.replace(stand_in.encode(), name.encode().ljust(len(stand_in), b"\0"))
    path.write_bytes(image)
    return path


def test_names_stay_text(program: Path) -> None:
    assert set(NAMES) < set(profile(program)["of"])
    result = aes_ise("profile", "--csv", "-", "--annotate", NAMES[3], program)
    names = {row["name"] for row in csv.DictReader(io.StringIO(result.stdout.decode()))}
    assert names == {"_start", "'=1+1", "(7)", r"a\nfn=b", r"\x1b[2Jgone", "caf\u00e9"}
    assert "\x1b" not in result.stderr and "\nfn=b" not in result.stderr

    path = program.with_name("callgrind.out")
    aes_ise("profile", "--callgrind", path, program)
    lines = path.read_text().splitlines()
    assert {"fn=(1) (7)", "cfn=(1) (7)", r"fn=a\nfn=b"} < set(lines) and "fn=b" not in lines


def test_an_output_is_never_an_input(program: Path, tmp_path: Path) -> None:
    old, data = tmp_path / "old.json", tmp_path / "data"
    aes_ise("profile", "--json", old, program)
    data.write_text("mine")
    os.link(program, tmp_path / "hard")
    (tmp_path / "soft").symlink_to(old)
    before = {path: path.read_bytes() for path in (program, old, data)}
    for words in (
        ["profile", "--csv", "hard", program],
        ["profile", "--baseline", old, "--json", "soft", program],
        ["profile", "--json", "new", "--csv", "./new", program],
        ["profile", "-o", "data", program, f"--input={data}"],
        ["leak", "--secret", data, "--json", "data", program],
    ):
        assert_refused(aes_ise(*words, cwd=tmp_path), "would overwrite")
    with data.open() as stdin:
        assert (
            subprocess.run(["aes-ise", "profile", "-o", data, program], stdin=stdin).returncode == 2
        )
    assert {path: path.read_bytes() for path in before} == before


def test_a_failed_write_leaves_the_old_file(program: Path, tmp_path: Path) -> None:
    folder = tmp_path / "reports"
    folder.mkdir()
    (folder / "old.json").write_text("kept")
    (folder / "old.json").chmod(0o640)
    (folder / "link").symlink_to("old.json")

    def fill_the_disk() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    result = aes_ise("profile", "--json", folder / "link", program, preexec_fn=fill_the_disk)
    assert_refused(result, f"cannot write {folder}/link: File too large; it is as it was")
    assert (folder / "old.json").read_text() == "kept" and len(list(folder.iterdir())) == 2
    assert_refused(aes_ise("profile", "--json", "/dev/full", program), "/dev/full: No space")

    assert aes_ise("profile", "--json", folder / "link", program).returncode == 0
    assert (folder / "link").is_symlink() and (folder / "old.json").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ('aes-ise profile --json - "$0" >&-', 2),
        ('aes-ise profile --json - "$0" >/dev/full', 2),
        ('aes-ise profile "$0" 2>&-', 2),
        ('aes-ise profile -o /dev/null "$0" <&- >&- 2>&-', 0),
        ("aes-ise run absent 2>&-", 2),
        ("aes-ise --help >&-", 2),
        ('PYTHONIOENCODING=ascii aes-ise profile --csv - "$0"', 0),
        ("aes-ise run \"$(printf '\\377')\"", 2),
    ],
)
def test_awkward_streams(program: Path, script: str, status: int) -> None:
    result = subprocess.run(["sh", "-c", script, program], capture_output=True)
    assert result.returncode == status and b"Traceback" not in result.stderr, result.stderr
    assert b"internal error" not in result.stderr


def test_source_in_the_annotation(build: Build) -> None:
    program = build("cipher", "sparc", "-DKEY_SETTER=libaes_set_enc_key", "-laes")
    options = ["--annotate", "main", "--annotate", "__start_program"]
    text = aes_ise("profile", *options, program, stdin=bytes(64)).stderr
    source = (PROGRAMS / "cipher.c").read_text().splitlines()
    number = next(n for n, line in enumerate(source, 1) if "KEY_SETTER(" in line)
    assert f"\ncipher.c:{number}: {source[number - 1].strip()}\n" in text
    assert ": __libc_init_array();\n" in text


@pytest.mark.parametrize("grouping", ["inlined", "line"])
def test_groups(build: Build, grouping: str) -> None:
    program = build("crashes", "sparc", "-Wno-infinite-recursion")
    report = profile(program, options=f"--by {grouping}", stdin=b"f")
    assert sum(group["cycles"] for group in report["groups"]) == report["cycles"]
    lines = (PROGRAMS / "crashes.c").read_text().splitlines()
    fault = next(n for n, line in enumerate(lines, 1) if "the fault" in line)
    name = "fetch" if grouping == "inlined" else f"{PROGRAMS}/crashes.c:{fault}"
    (group,) = (group for group in report["groups"] if group["name"] == name)
    assert group["instructions"] == report["of"]["leaf"]["instructions"]
    assert f"  {name}\n" in aes_ise("profile", "--by", grouping, program, stdin=b"f").stderr
