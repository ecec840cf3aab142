"""Builds the program that runs some cases."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from aes_ise_bench import catalogue
from aes_ise_bench.jobs import Settings, data_file
from aes_ise_bench.operations import MASKED_BACKENDS, OPERATIONS
from aes_ise_bench.peers import PEERS, compile_peer
from aes_ise_bench.routes import PORTS, STOCK, Recipe
from aes_ise_bench.rows import Case

SECTION_FLAGS = ["-ffunction-sections", "-fdata-sections"]
# A tail call would leave the caller's cycles with the callee.
DRIVER_FLAGS = ["-O2", "-fno-optimize-sibling-calls", "-Wall", "-Wextra", "-Werror"]


@dataclass(frozen=True)
class Program:
    arch: str
    cipher: str
    backend: str
    build: str
    via: str
    ghash: str
    """For a port, which has one hash in a program."""
    flags: str
    """For a peer, how it is compiled."""
    is_protection: bool
    only: Case | None
    """With caches, a figure depends on where things lie, so a case shares its program with none."""


def _ghash_name(case: Case) -> str:
    return catalogue.ghash(case.hash, case.build).name if case.hash else ""


def programs_of(case: Case) -> list[Program]:
    """A peer has several, of which the fastest counts."""
    facts = case.model.arch, OPERATIONS[case.operation].cipher, case.backend, case.build, case.via
    ghash = _ghash_name(case) if case.via in PORTS else ""
    configurations = PEERS[case.backend].configurations() if case.backend in PEERS else [""]
    only = case if case.model.has_caches else None
    is_protection = bool(OPERATIONS[case.operation].only_on)
    return [Program(*facts, ghash, flags, is_protection, only) for flags in configurations]


def _steps_name(case: Case) -> str:
    name = case.operation.removeprefix(f"{OPERATIONS[case.operation].cipher}-").replace("-", "_")
    return f"{name}_{_ghash_name(case)}" if case.hash and case.via not in PORTS else name


def _recipe(settings: Settings, program: Program, flags: list[str], stock: Path | None) -> Recipe:
    if program.backend in PEERS:
        peer = PEERS[program.backend]
        options, library = compile_peer(
            settings, program.arch, peer, (*flags, *program.flags.split())
        )
        return Recipe(peer.package, options, [library])
    if program.cipher != "aes":
        name = f"legacy_{program.cipher}_{program.backend}"
        return Recipe("legacy", [f"-DBENCH_PREFIX={name}"], ["-llegacy-ciphers"])

    if program.is_protection:
        is_masked = program.backend in MASKED_BACKENDS
        macro = "LIBAES_MASKED_BACKEND" if is_masked else "LIBAES_BACKEND"
        return Recipe("protections", [f"-D{macro}={program.backend}"], ["-laes"])

    small = int(program.build == "size")
    choice: list[str | Path] = [f"-DLIBAES_BACKEND={program.backend}", f"-DLIBAES_SMALL={small}"]
    choice += [f"-DLIBAES_GHASH={program.ghash}"] if program.ghash else []
    if program.via in PORTS:
        return PORTS[program.via].recipe(program.arch, [] if program.backend == STOCK else choice)
    if stock:
        return Recipe("libaes", [*choice, f"-I{stock}/include"], [stock / "lib/libaes.a"])
    return Recipe("libaes", choice, ["-laes"])


def build(settings: Settings, program: Program, cases: list[Case], stock: Path | None) -> Path:
    """Returns a folder with `program`, and the same before its final link as `sections.o`."""
    folder = Path(tempfile.mkdtemp(dir=settings.folder))
    facts = [
        (_steps_name(c), c.key_bits // 8, c.aad_bytes, c.message_bytes, c.offset) for c in cases
    ]
    lines = [f"CASE({i}, {', '.join(map(str, each))})" for i, each in enumerate(facts)]
    macros = {
        "CASES(CASE)": " ".join(lines),
        "MOST_BYTES": max(case.message_bytes for case in cases),
        "MOST_AAD": max(case.aad_bytes for case in cases),
        "WARMS": int(program.only is not None and not program.only.cold),
    }
    (folder / "cases.h").write_text("".join(f"#define BENCH_{k} {v}\n" for k, v in macros.items()))
    common = SECTION_FLAGS + (["-G0"] if program.arch == "mips" else [])
    recipe = _recipe(settings, program, common, stock)

    sections = folder / "sections.o"
    settings.gcc(
        program.arch,
        *(*DRIVER_FLAGS, *common, *recipe.options, f"-I{folder}"),
        data_file(f"drivers/{recipe.driver}.c"),
        *("-r", "-nostdlib", "-Wl,--unique=*", *recipe.libraries, "-o", sections),
        stock=bool(stock),
    )
    settings.gcc(program.arch, sections, "-static", "-o", folder / "program", stock=bool(stock))
    return folder
