"""The routes by which a program reaches AES, and how a driver is built for each."""

import tempfile
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from aes_ise import extensions, prefix
from aes_ise.errors import AesIseError
from aes_ise_bench.jobs import Settings, run_tool
from aes_ise_bench.peers import PEERS

DIRECT, STOCK_COMPILER = "direct", "stock-compiler"
STOCK = "stock"
"""In place of a back end: the AES that a ported library has of its own."""


@dataclass(frozen=True)
class Recipe:
    driver: str
    options: list[str | Path]
    libraries: list[str | Path] = field(default_factory=list)


@dataclass(frozen=True)
class Port:
    name: str
    driver: str
    library: str
    operations: tuple[str, ...]
    peers: tuple[str, ...]
    """The same library's own AES, built for speed alone."""

    def is_installed(self, arch: str) -> bool:
        return (prefix.root() / f"{arch}-elf/lib/{self.name}-stock-aes.o").exists()

    def recipe(self, arch: str, choice: list[str | Path]) -> Recipe:
        """`choice` has the flags that choose a back end, and is empty for the stock AES."""
        if not self.is_installed(arch):
            raise AesIseError(f"the port is not installed; run ./build.sh {self.name}")
        if choice:
            return Recipe(self.driver, choice, [self.library, "-laes"])
        libraries: list[str | Path] = [f"-l:{self.name}-stock-aes.o", self.library, "-laes"]
        return Recipe(self.driver, ["-DMBEDTLS_WITHOUT_LIBAES"], libraries)


PORTS = {
    port.name: port
    for port in (
        Port(
            *("openssl", "openssl_evp", "-lcrypto"),
            operations=("cbc-encrypt", "cbc-decrypt", "ctr", "gcm-seal"),
            peers=("openssl", "openssl-asm"),
        ),
        Port("mbedtls", "mbedtls", "-lmbedcrypto", PEERS["mbedtls"].operations, ("mbedtls",)),
    )
}
ROUTES = (DIRECT, *PORTS, STOCK_COMPILER)


def build_without_builtins(settings: Settings, arch: str, backends: Collection[str]) -> Path:
    """Builds libaes as a stock compiler does, and returns the folder that it is installed in."""
    folder = Path(tempfile.mkdtemp(dir=settings.folder))
    compiler, *flags = settings.compiler(arch, stock=True)
    options = {
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_C_COMPILER": compiler,
        "CMAKE_C_FLAGS": " ".join(flags),
        "CMAKE_INSTALL_PREFIX": str(folder),
        "AES_ISE_ASM": "ON",
        "LIBAES_HAVE_TUNE_PIPELINE": "OFF",
        "LIBAES_BACKENDS": ",".join(backends),
        "LIBAES_EXTENSIONS": ";".join(map(str, extensions.folders().values())),
    }
    definitions = [f"-D{name}={value}" for name, value in options.items()]
    source = prefix.installed("src/libaes")
    run_tool("cmake", "-G", "Ninja", "-S", source, "-B", folder / "build", *definitions)
    run_tool("ninja", "-C", folder / "build", f"-j{settings.jobs}", "install")
    return folder
