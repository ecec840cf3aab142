"""edit, export and dist."""

import shutil
import subprocess
from pathlib import Path

from conftest import Checkout


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_a_bad_series_names_the_patch(checkout: Checkout) -> None:
    checkout.replace("toy-patches/0001-greeting.patch", "-hello", "-goodbye")
    assert "0001-greeting.patch does not apply" in checkout.refusal()
    assert "0001-greeting.patch does not apply" in checkout.refusal("edit", "toy")
    assert not (checkout.top / "edit/toy").exists()
    checkout.replace("toy-patches/series", "greeting", "missing")
    assert "names 0001-missing.patch, which does not exist" in checkout.refusal()


def test_edit_then_export_changes_nothing(built: Checkout) -> None:
    before = contents(built.top / "toy-patches")
    built.build("edit", "toy")
    assert built.build() == []
    built.build("export", "toy")
    assert contents(built.top / "toy-patches") == before


def test_edits_are_built_and_exported(built: Checkout) -> None:
    tree = built.top / "edit/toy"
    built.build("edit", "toy")
    (tree / "name.txt").write_text("reader\n")
    assert built.build() == ["toy-sparc", "report"]
    assert built.toy_says() == "patched reader"

    (tree / "second.txt").write_text("another new file\n")
    built.git(tree, "add", ".")
    built.git(tree, "commit", "-qm", "Greet the reader")
    built.build("export", "toy")
    patches = contents(built.top / "toy-patches")
    assert patches["series"] == b"0001-greeting.patch\n0002-greet-the-reader.patch\n"
    assert patches["files/second.txt"] == b"another new file\n"

    shutil.rmtree(built.top / "edit")
    built.build("clean")
    built.build()
    assert built.toy_says() == "patched reader"


def test_export_does_not_overwrite_newer_patches(checkout: Checkout) -> None:
    checkout.build("edit", "toy")
    checkout.replace("toy-patches/0001-greeting.patch", "+patched", "+pulled")
    assert "toy-patches/ has changed since edit/toy" in checkout.refusal("export", "toy")
    assert b"+pulled" in contents(checkout.top / "toy-patches")["0001-greeting.patch"]


def test_dist_stands_alone_and_its_patches_make_the_built_tree(checkout: Checkout) -> None:
    first = (checkout.top / "toy-patches/0001-greeting.patch").read_text()
    second = first.replace("-hello", "-patched").replace("+patched", "+twice patched")
    (checkout.top / "toy-patches/0002-again.patch").write_text(second)
    checkout.replace("toy-patches/series", "\n", "\n0002-again.patch\n")
    checkout.build("dist")
    assert not checkout.prefix.exists()
    built_tree = contents(checkout.cache / "trees/toy/source")
    for tarball in (*checkout.top.glob("dist/*"), checkout.tarball):
        subprocess.run(["tar", "-xf", tarball, "-C", checkout.home], check=True)
    shutil.rmtree(checkout.cache)
    shutil.rmtree(checkout.top)

    release, pristine = checkout.home / "aes-ise", checkout.home / "toy-1.0"
    assert checkout.toy_says(release) == "twice patched world"
    assert (release / "share/licenses/toy/COPYING").read_text() == "The toy's licence\n"
    checkout.git(pristine, "init", "-q")
    checkout.git(pristine, "add", ".")
    checkout.git(pristine, "commit", "-qm", "Upstream")
    checkout.git(pristine, "am", *sorted(release.glob("patches/toy/*.patch")))
    assert contents(pristine) == built_tree
    assert {"added.txt", "include/aes_ise/table.def"} <= built_tree.keys()
