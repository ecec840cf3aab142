"""Options, paths, the environment and prerequisites."""

import os
import shutil

import pytest
from conftest import Checkout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bild"], "unknown command 'bild'"),
        (["--prefx", "x"], "unknown"),
        (["--verbose"], "unknown argument '--verbose'"),
        (["clean", "all"], "unknown argument 'all'"),
        (["--prefix"], "--prefix needs a value"),
        (["--prefix="], "--prefix needs a value"),
        (["--prefix", "a:b"], "has a colon"),
        (["--prefix", "/dev/null"], "is not a folder"),
        (["--target", "arm"], "--target takes sparc or mips, not 'arm'"),
        (["--sources", "nowhere"], "'nowhere' is not a folder"),
        (["-j0"], "-j takes a positive number, not '0'"),
        (["-j", "many"], "-j takes a positive number, not 'many'"),
        (["edit"], "edit takes one of: toy"),
        (["edit", "gdb"], "edit takes one of: toy"),
        (["export", "toy"], "there is no edit/toy"),
    ],
)
def test_bad_arguments_get_one_line(checkout: Checkout, arguments: list[str], message: str) -> None:
    (line,) = checkout.refusal(*arguments).splitlines()
    assert message in line
    assert not checkout.cache.exists()


def test_help(checkout: Checkout) -> None:
    status, output = checkout.run("--help")
    assert (status, output.split()[0]) == (0, "Usage:")


def test_a_hostile_environment(checkout: Checkout) -> None:
    checkout.command("sparc-elf-toy", "echo an older install")
    checkout.build(
        CC="false",
        CFLAGS="--no-such-flag",
        MAKEFLAGS="-n",
        LIBRARY_PATH="/opt/lib:",
        LD_LIBRARY_PATH="/opt/lib:",
        PATH=f".:/mnt/c/Program Files (x86)/x::{checkout.env['PATH']}:",
    )
    assert (checkout.prefix / "share/report").read_text() == "patched\nworld\n"


def test_spaces_in_the_checkout_and_the_prefix(checkout: Checkout) -> None:
    checkout.top = checkout.top.rename(checkout.home / "my check out (1)")
    checkout.build("--prefix", "my tool chain")
    assert checkout.toy_says(checkout.home / "my tool chain") == "patched world"
    checkout.build("edit", "toy")
    checkout.build("export", "toy")
    checkout.build("dist")
    checkout.build("--prefix", "my tool chain", "clean")
    assert not (checkout.home / "my tool chain").exists()


def test_a_space_in_the_cache_is_refused_before_any_work(checkout: Checkout) -> None:
    output = checkout.refusal(XDG_CACHE_HOME=f"{checkout.home}/my cache")
    assert f"'{checkout.home}/my cache/aes-ise'" in output
    assert "export XDG_CACHE_HOME=" in output
    assert not (checkout.home / "my cache").exists()


def test_the_prefix_outlives_a_move_and_the_cache(built: Checkout) -> None:
    moved = built.prefix.rename(built.home / "moved")
    shutil.rmtree(built.cache)
    assert built.toy_says(moved) == "patched world"


def want_two_packages(checkout: Checkout) -> None:
    (checkout.top / "stages/prerequisites.tsv").write_text(
        "build\tmake\thas\tmake\n"
        "build\tfirst-package\thas\tfirst-tool\n"
        "build\tsecond-package\thas\tsecond-tool\n"
        "test\tthird-package\thas\tthird-tool\n"
    )


def test_missing_prerequisites_are_listed_at_once(checkout: Checkout) -> None:
    want_two_packages(checkout)
    assert "Debian names: first-package second-package\n" in checkout.refusal()


def test_root_installs_prerequisites_and_others_are_told_how(checkout: Checkout) -> None:
    want_two_packages(checkout)
    checkout.command(
        "apt-get",
        "for word; do\n"
        '    case $word in *-package) ln -s /bin/true "${0%/*}/${word%-*}-tool" ;; esac\n'
        "done",
    )
    if os.geteuid() == 0:
        assert checkout.build() == ["toy-sparc", "report", "notes"]
        assert len(list(checkout.home.glob("bin/*-tool"))) == 2
    else:
        assert "sudo apt-get install first-package second-package" in checkout.refusal()
