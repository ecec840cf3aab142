"""Makes mistakes in a copy of libaes. None of them may build into a wrong cipher."""

import itertools
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

TOP = Path(os.environ["AES_ISE_TOP"])
GCC = shutil.which("sparc-elf-gcc") or "mips-elf-gcc"
BACKENDS = sorted(path.stem for path in TOP.glob("libaes/src/block/*.c"))

# The example of FIPS 197, C.1.
PROGRAM = r"""
#include <libaes.h>
#include <string.h>
#define KEY "\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17"
#define PLAIN "\x00\x11\x22\x33\x44\x55\x66\x77\x88\x99\xaa\xbb\xcc\xdd\xee\xff"
#define SEALED "\x69\xc4\xe0\xd8\x6a\x7b\x04\x30\xd8\xcd\xb7\x80\x70\xb4\xc5\x5a"
int main(void)
{
    libaes_enc_key enc;
    libaes_dec_key dec;
    char sealed[16], plain[16];
    libaes_set_enc_key(&enc, KEY, 16);
    libaes_set_dec_key(&dec, KEY, 16);
    libaes_encrypt(&enc, PLAIN, sealed);
    libaes_decrypt(&dec, SEALED, plain);
    return memcmp(sealed, SEALED, 16) || memcmp(plain, PLAIN, 16);
}
"""


def run(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd)


class Copy:
    def __init__(self, folder: Path) -> None:
        self.source, self.build = folder / "libaes", folder / "build"
        shutil.copytree(TOP / "libaes", self.source)

    def replace(self, name: str, old: str, new: str) -> None:
        text = (self.source / name).read_text()
        assert old in text
        (self.source / name).write_text(text.replace(old, new))

    def configure(self) -> subprocess.CompletedProcess[str]:
        options = ["CMAKE_SYSTEM_NAME=Generic", f"CMAKE_C_COMPILER={GCC}", "LIBAES_MODES=OFF"]
        options += ["CMAKE_EXPORT_COMPILE_COMMANDS=ON", f"LIBAES_ISA_DIR={TOP / 'isa'}"]
        definitions = [f"-D{option}" for option in options]
        return run("cmake", "-G", "Ninja", "-S", self.source, "-B", self.build, *definitions)

    def compile(self, backend: str) -> list[Path]:
        """The objects of its size build, by the build's own commands; none if those fail."""
        objects = []
        for entry in json.loads((self.build / "compile_commands.json").read_text()):
            if Path(entry["file"]).stem[:-4] == f"libaes_{backend}_small_keyed":
                objects.append(self.build / f"{len(objects)}.o")
                command = entry["command"].split(" -o ")[0] + ' -c "$0" -o "$1"'
                if run("sh", "-c", command, entry["file"], objects[-1]).returncode:
                    return []
        assert len(objects) == 2
        return objects

    def is_right(self, backend: str, objects: list[Path]) -> bool:
        source, program = self.build / "check.c", self.build / "check"
        source.write_text(PROGRAM)
        options = ["-Os", f"-DLIBAES_BACKEND={backend}"]
        subprocess.run([GCC, *options, source, *objects, "-laes", "-o", program], check=True)
        return run("aes-ise", "run", program).returncode == 0


@pytest.fixture(scope="module")
def configured(tmp_path_factory: pytest.TempPathFactory) -> Copy:
    copy = Copy(tmp_path_factory.mktemp("configured"))
    assert copy.configure().returncode == 0
    return copy


def slips(lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each part and one-line macro left out, and each two parts swapped."""
    parts = [n for n, line in enumerate(lines) if line.startswith('#include "parts/')]
    macros = [n for n, line in enumerate(lines) if line.startswith("#define") and line[-1] != "\\"]
    for n in parts + macros:
        yield f"without {lines[n]}", lines[:n] + lines[n + 1 :]
    for a, b in itertools.combinations(parts, 2):
        swapped = list(lines)
        swapped[a], swapped[b] = lines[b], lines[a]
        yield f"{lines[b]} for {lines[a]}", swapped


@pytest.mark.parametrize("backend", BACKENDS)
def test_no_slip_makes_a_wrong_cipher(configured: Copy, backend: str) -> None:
    path = configured.source / f"src/block/{backend}.c"
    objects = configured.compile(backend)
    assert objects
    right = [file.read_bytes() for file in objects]
    for slip, lines in slips(path.read_text().splitlines()):
        path.write_text("\n".join(lines) + "\n")
        objects = configured.compile(backend)
        if objects and [file.read_bytes() for file in objects] != right:
            assert configured.is_right(backend, objects), slip


def test_a_wrong_cipher_would_be_noticed(tmp_path: Path) -> None:
    copy = Copy(tmp_path)
    copy.configure()
    assert copy.is_right("smix", copy.compile("smix"))
    copy.replace("src/block/smix.c", "s.w[SOURCE(c, row)]", "s.w[c]")
    assert not copy.is_right("smix", copy.compile("smix"))


@pytest.mark.parametrize(
    ("backend", "name", "old", "new"),
    [
        ("tile", "src/block/tile.c", " begin(", " start("),
        ("tile", "src/block/tile.c", " key_form(block", " keyform(block"),
        ("smix", "src/block/smix.c", " inverse_key(", " invert_key("),
        ("gfmmul", "src/parts/mix_gfmmul.h", " prepare(", " load("),
        ("gfmmul", "backends.def", "STATEFUL, ", "STATELESS, "),
        ("tile", "backends.def", "STATELESS, ", "STATEFUL, "),
        ("tile", "backends.def", '"tile"', '"sbox"'),
    ],
)
def test_does_not_compile(tmp_path: Path, backend: str, name: str, old: str, new: str) -> None:
    copy = Copy(tmp_path)
    copy.replace(name, old, new)
    assert copy.configure().returncode == 0
    assert not copy.compile(backend)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("BACKEND (tile,", "// BACKEND (tile,", "src/block/tile.c needs a BACKEND row"),
        ("GHASH (mul,", "GHASH (mull,", "no file src/ghash/mull.c"),
        ("VARIABLE_TIME, SPEED", "VARIABLE, SPEED", "the timing of mul is 'VARIABLE'"),
        ("SPEED, 30", "SPEED", "the rank of mul is ''"),
    ],
)
def test_a_bad_row_is_named(tmp_path: Path, old: str, new: str, message: str) -> None:
    copy = Copy(tmp_path)
    copy.replace("backends.def", old, new)
    done = copy.configure()
    assert done.returncode != 0
    assert message in " ".join(done.stderr.split())


def test_the_rank_picks_the_default(tmp_path: Path) -> None:
    copy = Copy(tmp_path)
    copy.replace("backends.def", "STATELESS,  20,", "STATELESS, 999,")
    copy.configure()
    options = ["-maes-ise=tile", f"-I{copy.build}/include", "-imacros", "libaes/choice.h"]
    chosen = subprocess.check_output([GCC, *options, "-E", "-P", "-"], input=b"LIBAES_BACKEND")
    assert chosen.split() == [b'"bitsliced"']
