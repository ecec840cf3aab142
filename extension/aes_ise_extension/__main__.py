"""Usage: python3 -m aes_ise_extension OUT [FOLDER]...

Checks isa/ and the extensions in the FOLDERs.  The empty folder OUT then has:

    isa/        the headers, with the extensions in them
    library.so  their table, for the tools
    rtl/        src/ and adapters/ with their modules, and words.tsv, if any has Verilog
    rows.tsv    for each of their rows: extension, unit, mnemonic, whether it has Verilog, and place
"""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from aes_ise_extension import backends, headers, rules, table, wiring
from aes_ise_extension.functions import Functions
from aes_ise_extension.host import TOP, Mistake, run
from aes_ise_extension.modules import Module, modules_of
from aes_ise_extension.simulation import Bench


def _add_verilog(functions: Functions, modules: Sequence[Module], out: Path) -> None:
    for folder in "src", "adapters":
        shutil.copytree(TOP / "rtl" / folder, out / "rtl" / folder)
    wiring.write(out / "rtl", functions.extensions, modules)
    for program, product in ("slots", "src/aes_ise_slots.vh"), ("words", "words.tsv"):
        functions.cc(TOP / f"rtl/flow/{program}.c", "-o", out / program)
        (out / "rtl" / product).write_text(run(out / program))
    functions.cc(TOP / "rtl/check/vectors.c", "-o", out / "vectors")
    for module in modules:
        Bench(out / "rtl/src", out / "vectors", out).check(module)


def prepare(out: Path, folders: Sequence[Path]) -> None:
    built_in = table.read(TOP / "isa/aes_ise", ["AES_ISE_INSN"])
    extensions = [table.read(folder) for folder in folders]
    rules.check(built_in, extensions)
    shutil.copytree(TOP / "isa", out / "isa")
    headers.write(out / "isa/aes_ise/extensions", extensions)
    functions = Functions(out / "isa", out, built_in, extensions)
    functions.check()
    functions.build_library(out / "library.so")

    modules = [module for extension in extensions for module in modules_of(extension)]
    backends.check(extensions, {row.unit for row in functions.rows.values()}, out)
    if modules:
        _add_verilog(functions, modules, out)
    wired = {module.unit for module in modules}
    rows = [(each.folder.name, row) for each in extensions for row in each.rows]
    lines = [f"{name}\t{r.unit}\t{r.name}\t{int(r.unit in wired)}\t{r.place}\n" for name, r in rows]
    (out / "rows.tsv").write_text("".join(lines))


def main() -> None:
    out, *folders = (Path(argument).absolute() for argument in sys.argv[1:])
    try:
        prepare(out, folders)
    except Mistake as mistake:
        # The compiler has seen copies of the headers.
        text = str(mistake)
        for folder in folders:
            text = text.replace(f"{out}/isa/aes_ise/extensions/{folder.name}/", f"{folder}/")
        sys.exit(text.replace(f"{out}/isa/", f"{TOP}/isa/"))


if __name__ == "__main__":
    main()
