"""Other AES libraries.  Each is compiled in several ways, and its fastest counts."""

import itertools
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise_bench.jobs import Settings, data_file

OPTIMISATIONS = ("-O2", "-O3", "-O2 -mtune-pipeline", "-O3 -mtune-pipeline")

PACKETS = ((16, 0), (64, 0), (64, 2), (1115, 2))
"""The bytes and offsets at which the modes are compared, beside a long aligned message."""

_BLOCKS = ("key-expansion", "key-expansion-decrypt", "encrypt", "decrypt")
_MODES = ("cbc-encrypt", "cbc-decrypt", "ctr", "gcm-seal")
_OPENSSL_LEFT_OUT = (
    *(f"openssl/{name}" for name in ("opensslconf", "crypto", "e_os2", "macros", "types")),
    *("internal/cryptlib", "internal/deprecated"),
)


@dataclass(frozen=True)
class Peer:
    package: str
    operations: tuple[str, ...]
    sources: tuple[str, ...]
    defines: tuple[str, ...] = ()
    variants: tuple[str, ...] = ("",)
    constant_time: bool = False
    archs: tuple[str, ...] = ("sparc", "mips")

    def configurations(self) -> list[str]:
        return [" ".join(pair).strip() for pair in itertools.product(OPTIMISATIONS, self.variants)]

    def folder(self) -> Path:
        folder = prefix.root() / "share/aes-ise/peers" / self.package
        if not folder.is_dir():
            raise AesIseError(f"the source of {self.package} is not installed; run ./build.sh")
        return folder


_OPENSSL = ("crypto/aes/aes_core.c", "crypto/modes/*.c")
_BEARSSL = ("src/aead/*.c", "src/hash/*.c", "src/symcipher/aes_common.c")

PEERS = {
    "openssl": Peer("openssl", _BLOCKS + _MODES, _OPENSSL, variants=("", "-DFULL_UNROLL")),
    "openssl-asm": Peer(
        "openssl",
        _BLOCKS + _MODES,
        ("aes-mips.S", "crypto/modes/*.c"),
        ("-D__mips_eabi",),  # its only switch for code that is not position-independent
        archs=("mips",),
    ),
    "mbedtls": Peer(
        "mbedtls",
        (*_BLOCKS, *_MODES, "xts-encrypt", "ccm-seal"),
        ("library/*.c",),
        ('-DMBEDTLS_CONFIG_FILE="mbedtls_fastest.h"',),
    ),
    "bearssl-big": Peer(
        "bearssl", _MODES, (*_BEARSSL, "src/symcipher/aes_big*.c"), ("-DBENCH_AES=big",)
    ),
    "bearssl-ct": Peer(
        "bearssl",
        (*_MODES, "ghash"),
        (*_BEARSSL, "src/symcipher/aes_ct*.c"),
        ("-DBENCH_AES=ct",),
        constant_time=True,
    ),
}


def _adapt_openssl(source: Path, folder: Path) -> list[str | Path]:
    """Stands in for what OpenSSL's Configure would write."""
    for name in _OPENSSL_LEFT_OUT:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.h").touch()
    # Its header turns full unrolling off whatever the command line says.
    header = (source / "crypto/aes/aes_local.h").read_text()
    header = header.replace("#undef FULL_UNROLL", "")
    (folder / "aes_local.h").write_text(header)
    shutil.copy(source / "crypto/aes/aes_core.c", folder)
    return ["-include", "openssl_config.h"]


@cache
def compile_peer(
    settings: Settings, arch: str, peer: Peer, flags: tuple[str, ...]
) -> tuple[list[str | Path], Path]:
    """Returns the flags that its driver needs, and the library as one object."""
    source, folder = peer.folder(), Path(tempfile.mkdtemp(dir=settings.folder))
    theirs = (source / name for name in ("include", "inc", "src", "crypto"))
    includes = (folder, data_file("drivers"), *theirs)
    options: list[str | Path] = [*peer.defines, *(f"-I{path}" for path in includes)]
    if peer.package == "openssl":
        options += _adapt_openssl(source, folder)
    files = [path for pattern in peer.sources for path in sorted(source.glob(pattern))]
    files = [folder / path.name if (folder / path.name).exists() else path for path in files]
    library = folder / "peer.o"
    partial_link = ["-r", "-nostdlib", "-Wl,--unique=*"]
    settings.gcc(arch, *flags, "-DNDEBUG", *options, *partial_link, *files, "-o", library)
    return options, library
