"""What is rebuilt, and what running build.sh again puts right."""

import shutil

import pytest
from conftest import Checkout

PATCH = "toy-patches/0001-greeting.patch"


def test_nothing_changed_builds_nothing(built: Checkout) -> None:
    assert built.toy_says() == "patched world"
    (built.top / PATCH).touch()
    assert built.build() == []


def test_a_second_clone_builds_nothing_and_needs_no_source(built: Checkout) -> None:
    built.top = shutil.copytree(
        built.top, built.home / "second clone", ignore=shutil.ignore_patterns("toolchain")
    )
    built.tarball.unlink()
    assert built.build() == []
    assert built.toy_says() == "patched world"


def test_an_edited_patch_rebuilds_its_package_and_dependants_only(built: Checkout) -> None:
    built.replace(PATCH, "+patched", "+edited")
    assert built.build() == ["toy-sparc", "report"]
    assert (built.prefix / "share/report").read_text() == "edited\nworld\n"
    log = (built.cache / "logs/toy-sparc.log").read_text()
    assert "making greeting.part" in log
    assert "making name.part" not in log

    built.replace(PATCH, "+edited", "+patched")
    assert built.build() == []
    assert built.toy_says() == "patched world"


def test_a_dropped_patch_and_file_leave_the_tree(built: Checkout) -> None:
    added = built.cache / "trees/toy/source/added.txt"
    assert added.exists()
    (built.top / "toy-patches/series").write_text("")
    (built.top / "toy-patches/files/added.txt").unlink()
    built.build()
    assert built.toy_says() == "hello world"
    assert not added.exists()


def test_the_table_and_a_stage_file_are_inputs(built: Checkout) -> None:
    built.replace("isa/aes_ise/table.def", "table", "table with a new row")
    assert built.build() == ["toy-sparc", "report"]
    assert "new row" in (built.cache / "trees/toy/source/include/aes_ise/table.def").read_text()
    built.replace("stages/notes.sh", "cp -R", "cp -a")
    assert built.build() == ["notes"]


def test_a_deleted_or_changed_prefix_is_put_right(built: Checkout) -> None:
    shutil.rmtree(built.prefix)
    assert built.build() == []
    assert built.toy_says() == "patched world"

    toy, report, note = (
        built.prefix / name for name in ("bin/sparc-elf-toy", "share/report", "share/notes/first")
    )
    toy.write_text(toy.read_text().replace("world", "wrong"))
    toy.chmod(0o644)
    report.unlink()
    (report / "folder").mkdir(parents=True)
    note.unlink()
    assert built.build() == []
    assert built.toy_says() == "patched world"
    assert report.read_text() == "patched\nworld\n"
    assert note.read_text() == "a note\n"


def test_stale_files_go_and_the_users_stay(built: Checkout) -> None:
    notes = built.prefix / "share/notes"
    (notes / "mine").touch()
    (built.top / "notes/first").rename(built.top / "notes/second")
    assert built.build() == ["notes"]
    assert sorted(path.name for path in notes.iterdir()) == ["mine", "second"]

    built.build("clean")
    assert [path for path in built.prefix.rglob("*") if path.is_file()] == [notes / "mine"]
    built.tarball.unlink()
    assert built.build() == ["toy-sparc", "report", "notes"]


def test_a_half_written_object_does_not_outlive_a_kill(checkout: Checkout) -> None:
    status, _ = checkout.run(TOY_HOOK="kill -s KILL 0")
    assert status == -9
    # The parts are made side by side, so either may be the one that the kill struck in.
    parts = (checkout.cache / "work/toy-sparc").glob("*.part")
    assert "echo half\n" in [part.read_text() for part in parts]
    checkout.build()
    assert checkout.toy_says() == "patched world"


@pytest.mark.parametrize("tool", ["curl", "tar", "patch", "rsync", "make", "install", "mv", "cp"])
def test_a_kill_after_any_step(checkout: Checkout, tool: str) -> None:
    """Each attempt gets one call of the tool further than the last before it is killed."""
    count = checkout.home / "calls"
    checkout.command(
        tool,
        f'{shutil.which(tool)} "$@" || exit\n'
        f'echo >>{count}; [ "$(wc -l <{count})" -lt "$KILL_AT" ] || kill -s KILL 0',
    )
    for attempt in range(1, 30):
        count.write_text("")
        status, output = checkout.run(KILL_AT=str(attempt))
        if status != -9:
            break
    assert (status, attempt > 1) == (0, True), output
    assert checkout.toy_says() == "patched world"
    assert (checkout.prefix / "share/report").read_text() == "patched\nworld\n"


def test_a_failure_shows_its_log_and_is_not_cached(checkout: Checkout) -> None:
    checkout.command("cc", "echo the disk is full >&2; exit 1")
    output = checkout.refusal()
    assert "the disk is full" in output
    assert f"toy-sparc failed; the whole log is {checkout.cache}/logs/toy-sparc.log" in output
    (checkout.home / "bin/cc").unlink()
    assert checkout.build() == ["toy-sparc", "report", "notes"]


def test_two_builds_at_once_build_each_stage_once(checkout: Checkout) -> None:
    processes = [checkout.start("--prefix", name) for name in ("one", "two")]
    output = "".join(process.communicate()[0] for process in processes)
    assert [process.returncode for process in processes] == [0, 0], output
    assert output.count("built in") == 3
    assert {checkout.toy_says(checkout.home / name) for name in ("one", "two")} == {"patched world"}


def test_the_other_target_adds_to_the_prefix(built: Checkout) -> None:
    assert built.build("--target=mips-elf") == ["toy-mips", "report"]
    assert sorted(path.name for path in built.prefix.glob("bin/*")) == [
        "mips-elf-toy",
        "sparc-elf-toy",
    ]
