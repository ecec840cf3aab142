"""What ./build.sh --extension rebuilds, keeps and takes away."""

import re
import shutil
import subprocess
import uuid
from pathlib import Path

from extension_tools import COMPILERS, CPUS, EXAMPLES, TOP, Done, Toolchain, write_other_ops

CALLS = """
#include <aes_ise.h>
#include <stdio.h>
int main(int argc, char **argv)
{
    printf("%u %u", aes_ise_op30(argc, !argv, 0), aes_ise_op30(1, 0, 0));
}
"""


def built(done: Done) -> set[str]:
    assert done.returncode == 0, done.stderr
    return set(re.findall(r"\d\] ([a-z_]+)\S* +built in", done.stdout))


def contents(folder: Path) -> dict[Path, int]:
    files = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    kept = (path for path in files if not {"manifests", "__pycache__"} & {*path.parts})
    return {path: hash(path.read_bytes()) for path in kept}


def test_the_life_of_an_extension(tmp_path: Path) -> None:
    status = ["git", "-C", TOP, "status", "--porcelain"]
    checkout = subprocess.run(status, capture_output=True).stdout
    toolchain, folder = Toolchain(tmp_path / "prefix"), write_other_ops(tmp_path / "mine")

    def answers() -> str:
        program = toolchain.compile(COMPILERS[0], CALLS, tmp_path / "calls")
        return toolchain.run("aes-ise", "run", program)

    built(toolchain.build())
    plain = contents(toolchain.prefix)
    built(toolchain.build("--extension", folder, "--extension", EXAMPLES[1]))
    assert answers() == "1 1"
    record = (toolchain.prefix / "share/aes-ise/extensions.tsv").read_text()
    assert re.search(r"\nmine\t[0-9a-f]{64}\trest\t0\nghash\t[0-9a-f]{64}\tclmac\t1\n", record)

    # The prefix remembers the folders.  The emulator and the compiler's folding both follow.
    write_other_ops(folder, addend=41)
    (folder / "new.h").write_text(f"/* {uuid.uuid4()} */")
    assert built(toolchain.build()) == {"extended_libaes"}
    assert answers() == "42 42"
    assert (toolchain.prefix / "share/aes-ise/extensions.tsv").read_text() != record

    # A mistake leaves the prefix as it was.
    (folder / "semantics.h").write_text("")
    assert toolchain.build().returncode == 1
    assert answers() == "42 42"

    shutil.rmtree(folder)
    done = toolchain.build()
    assert built(done) == set()
    assert f"{folder} is gone" in done.stderr
    assert answers() == "42 42"

    done = toolchain.build("--no-extensions")
    assert built(done) <= {"extended_libaes"}
    assert f"no longer have the extension {folder}" in done.stderr
    assert contents(toolchain.prefix) == plain
    assert (
        "rest" not in toolchain.run(f"{CPUS[0]}-elf-as", "--help").split("aes-ise units")[1][:300]
    )
    assert subprocess.run(status, capture_output=True).stdout == checkout
    shutil.rmtree(toolchain.prefix)


def test_a_mistake_is_one_line_about_the_users_file(tmp_path: Path) -> None:
    folder = write_other_ops(tmp_path / "my ops")
    for name in "instructions.def", "semantics.h":
        (folder / name).write_text((folder / name).read_text().replace("op31", "xor"))
    done = Toolchain(tmp_path / "prefix").build("--extension", folder)
    cause = f"{CPUS[0].upper()} has an instruction of this name"
    assert (done.stdout, done.stderr) == (
        "",
        f"build.sh: {folder}/instructions.def:2: xor: {cause}\n",
    )
    assert not (tmp_path / "prefix").exists()


def test_folders_that_are_refused(tmp_path: Path) -> None:
    toolchain = Toolchain(tmp_path / "prefix")
    assert "is not a folder" in toolchain.build("--extension", tmp_path / "missing").stderr
    twins = [f"--extension={write_other_ops(tmp_path / parent / 'ops')}" for parent in "ab"]
    assert "have the same name" in toolchain.build(*twins).stderr
