"""Checks that each row has a function, and that the function keeps to its row."""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from aes_ise_extension.host import TOP, Mistake, attempt, first_error, run
from aes_ise_extension.table import Extension, Named, Row, values_of

OPERANDS = ("rd", "rs2", "imm", "rs1_next", "rs2_next")
STRICT = ("-std=gnu11", "-Werror=implicit-function-declaration", "-Werror=return-type")
# With these, a function's own section refers to all that it can reach.
APART = ("-O2", "-ffunction-sections", "-fdata-sections", "-fno-pic", "-fno-ipa-icf")
WHOLE = ("-fno-reorder-blocks-and-partition", "-fno-reorder-functions", "-fno-section-anchors")


def _probe(row: Row) -> str:
    """A call in which everything that the row does not have is an undefined symbol."""
    lacking = [f"x.{name} = lacks_{name};" for name in OPERANDS if name not in row.operands]
    lacking += [] if row.is_stateful else ["x.state = &lacks_state;"]
    head = f"__attribute__((flatten)) uint32_t probe_{row.name}(aes_ise_operands x)"
    return f"{head} {{ {' '.join(lacking)} return aes_ise_do_{row.name}(x); }}\n"


@dataclass(frozen=True)
class Functions:
    isa: Path
    """With the extensions in it."""
    work: Path
    built_in: Extension
    extensions: Sequence[Extension]

    @property
    def rows(self) -> dict[str, Row]:
        return {row.name: row for each in (self.built_in, *self.extensions) for row in each.rows}

    def cc(self, *arguments: str | Path, feed: str = "") -> str:
        return run("cc", *STRICT, "-I", self.isa, *arguments, feed=feed)

    def _compile(self, source: str, *options: str | Path) -> None:
        """Blames the row, if an error is about a name that comes from one."""
        done = attempt("cc", *STRICT, "-I", self.isa, *options, "-x", "c", "-", feed=source)
        if not done.returncode:
            return
        error = first_error(done)
        missing = re.search(r"^<stdin>.*implicit declaration of function 'aes_ise_do_(\w+)'", error)
        if missing:
            raise self.rows[missing[1]].mistake(
                f"semantics.h has no function aes_ise_do_{missing[1]}"
            )
        named: dict[str, Named] = {f"aes_ise_{name}": row for name, row in self.rows.items()}
        states = [state for each in self.extensions for state in each.states]
        named |= {state.name: state for state in states}
        if "/extensions/state.def:" in error or error.split(":")[0].endswith((".def", "emulate.h")):
            line = re.search(r"state\.def:(\d+)", error)
            names = [states[int(line[1]) - 2].name] if line else re.findall(r"'(\w+)'", error)
            for name in filter(named.__contains__, names):
                raise named[name].mistake(f"the name {name} has a meaning in C or in <aes_ise.h>")
        raise Mistake(error)

    def _check_state_size(self) -> None:
        (most,) = values_of(["AES_ISE_MOST_STATE_BYTES"])
        limit = f"#include <aes_ise/semantics.h>\nchar room[{most} - (int)sizeof(aes_ise_state)];\n"
        if attempt("cc", "-I", self.isa, "-fsyntax-only", "-x", "c", "-", feed=limit).returncode:
            text = f"aes_ise_state may have {most} bytes, with those of all the other units"
            states = [state for each in self.extensions for state in each.states]
            if states:
                raise max(states, key=lambda state: state.words).mistake(text)
            raise Mistake(f"{self.built_in.folder}/semantics.h: {text}")

    def _check_references(self, probes: Path) -> None:
        listing = re.findall(r"(\w) (\S+)$", run("nm", probes), re.M)
        symbols = {name: kind for kind, name in listing if not name.startswith("probe_")}
        # A function that takes the operands and is not inlined seems to use them all.
        is_flat = "t" not in symbols.values()
        for section in run("objdump", "-r", probes).split("RELOCATION RECORDS FOR [.text.probe_")[
            1:
        ]:
            name, _, records = section.partition("RELOCATION")[0].partition("]")
            row = self.rows[name]
            is_added = row not in self.built_in.rows
            for target in re.findall(r"^[0-9a-f]+ +\w+ +([\w.]+)", records, re.M):
                symbol = re.sub(r"^\.(bss|data)\.", "", target)
                if symbols.get(symbol, "U") in "bBdDC" and (is_added or not row.is_stateful):
                    raise row.mistake(
                        f"its function keeps the variable '{symbol.partition('.')[0]}', but all "
                        "that lasts must be in the state, and the row STATEFUL"
                    )
                if is_flat and symbol == "lacks_state":
                    raise row.mistake("it is PURE, but its function uses x.state; make it STATEFUL")
                if is_flat and is_added and symbol.startswith("lacks_"):
                    operand = symbol.removeprefix("lacks_")
                    raise row.mistake(f"its function reads x.{operand}, which {row.shape} lacks")
        for name, row in self.rows.items():
            if symbols.get(f"aes_ise_do_{name}") == "T" and row not in self.built_in.rows:
                raise row.mistake(f"aes_ise_do_{name} must be static inline")

    def _try_each(self) -> None:
        self.cc("-D_DEFAULT_SOURCE", TOP / "extension/trial.c", "-o", self.work / "trial")
        done = attempt(self.work / "trial")
        if done.returncode:
            calls = re.findall(r"^(\w+) (rd=.*)", done.stdout, re.M)
            row = self.rows[calls[-1][0]]
            how = "does not return" if done.returncode == -signal.SIGALRM else "crashes"
            hint = "" if row.is_stateful else "; x.state is null in a PURE row"
            raise row.mistake(f"its function {how} with {calls[-1][1]}{hint}")

    def check(self) -> None:
        source = "#include <aes_ise/semantics.h>\nextern aes_ise_state lacks_state;\n"
        source += "".join(f"extern const uint32_t lacks_{name};\n" for name in OPERANDS)
        source += "".join(map(_probe, self.rows.values()))
        self._compile(source, *APART, *WHOLE, "-c", "-o", self.work / "probes.o")
        self._compile("#include <aes_ise.h>\n", "-DAES_ISE_EMULATE", "-fsyntax-only")
        self._check_state_size()
        self._check_references(self.work / "probes.o")
        self._try_each()

    def build_library(self, path: Path) -> None:
        options = "-O2", "-fPIC", "-shared", "-s", "-Wl,-z,defs"
        self.cc(*options, TOP / "extension/library.c", "-o", path)
