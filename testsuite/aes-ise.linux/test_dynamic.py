"""run, profile and leak on dynamic and position-independent programs."""

import re
from pathlib import Path

import pytest
from linux_tools import OPENSSL, PROGRAMS, aes_ise, compiled, needs_the_root, output_of, report, run

pytestmark = needs_the_root


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("some libraries")
    for name in "linked", "first", "other":
        compiled(
            PROGRAMS / "part.c", folder / f"lib{name}.so", "-shared", "-fPIC", f"-DNAME={name}"
        )
    for kind in "pie", "no-pie":
        flags = f"-{kind}", f"-L{folder}", "-llinked", f"-Wl,-rpath,{folder}"
        compiled(PROGRAMS / "loader.c", folder / kind, *flags)
    return folder


def loads(home: Path, *names: str) -> list[object]:
    return [word for name in names for word in (home / f"lib{name}.so", name)]


@pytest.mark.parametrize("kind", ["pie", "no-pie"])
def test_each_library_has_its_own_functions(home: Path, kind: str) -> None:
    """The loader gives each of these the addresses of the last."""
    found = report("profile", home, home / kind, *loads(home, "first", "other", "first"))
    calls = {function["name"]: function["calls"] for function in found["functions"]}
    assert [calls[name] for name in ("main", "linked", "first", "other", "dlopen")] == [
        1,
        1,
        4,
        2,
        3,
    ]
    assert sorted(f["calls"] for f in found["functions"] if f["name"] == "inner") == [1, 2, 4]
    assert "[ld.so.1]" in calls
    assert sum(function["cycles"] for function in found["functions"]) == found["cycles"]
    assert "libother.so was loaded where libfirst.so had been" in found["notes"][0]
    assert report("profile", home, home / kind, *loads(home, "first", "other", "first")) == found


def test_lines_caches_and_budgets(home: Path) -> None:
    options = "--annotate", "first", "--dcache", "1K", "--budget", "first:cycles=1"
    done = aes_ise("profile", *options, home / "pie", *loads(home, "first"))
    assert done.returncode == 1
    assert "part.c:13: return inner(index) + 1;" in done.stderr
    assert re.search(r"\n +1 +1 +[0-9a-f]{8} +jr ra", done.stderr)
    found = report("profile", home, "--dcache", "1K", home / "pie", *loads(home, "first"))
    misses = {each["name"]: each["misses"] for each in found["caches"]["dcache"]["symbols"]}
    assert misses["table"] >= 1


def test_a_crash_in_a_library(home: Path) -> None:
    done = aes_ise("run", "--env", "CRASH=1", home / "pie")
    assert done.returncode == 128 + 11
    assert re.search(r"SIGSEGV at 0x\w+ in linked\+.*\n  in linked at .*part.c:12\n", done.stderr)
    assert re.search(r"called by main at .*loader.c:16", done.stderr)


@pytest.mark.parametrize("secret", ["--secret-bytes=1", "--secret-variable=variable"])
def test_a_leak_in_a_library_that_is_loaded_later(home: Path, secret: str) -> None:
    found = report("leak", home, secret, "--function", "first", home / "pie", *loads(home, "first"))
    (finding,) = found["findings"]
    assert (finding["kind"], finding["instruction"][:3]) == ("address", "lbu")
    frames = [(frame["function"], frame["line"]) for frame in finding["stack"][:3]]
    assert frames == [("inner", 6), ("first", 13), ("main", 22)]
    done = aes_ise("leak", secret, "--ignore", "first", home / "pie", *loads(home, "first"))
    assert done.returncode == 0, done.stderr


def test_a_misspelt_function(home: Path) -> None:
    done = aes_ise("leak", "--ignore", "frist", home / "pie", *loads(home, "first"))
    assert done.returncode == 2
    assert "has a function 'frist'; similar names: first" in done.stderr


def test_debians_own_program(tmp_path: Path) -> None:
    found = report("profile", tmp_path, OPENSSL, "version")
    names = {function["name"] for function in found["functions"]}
    assert {"OpenSSL_version", "[libcrypto.so.3]", "malloc"} <= names
    assert output_of(aes_ise("run", OPENSSL, "version")).startswith("OpenSSL 3.0.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "give --sysroot DIR"),
        (["--sysroot", PROGRAMS], f"needs /lib/ld.so.1, which {PROGRAMS} does not have"),
        (["--sysroot", OPENSSL], "is not a folder"),
        (["--env", "UNITS"], "is not NAME=VALUE"),
    ],
)
def test_bad_input(options: list[object], cause: str) -> None:
    done = run("aes-ise", "run", *options, OPENSSL)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
