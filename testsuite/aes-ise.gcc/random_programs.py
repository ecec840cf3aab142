"""Writes a random C program that uses every builtin among loops, calls and guards.

The program prints a checksum.  Given an argument it takes the CPU to have no unit, and must then
run none of the instructions.  To see one: python3 random_programs.py SEED
"""

import csv
import random
import sys
from dataclasses import dataclass, replace
from pathlib import Path

with (Path(__file__).parent.parent / "data/instructions.tsv").open() as table:
    INSTRUCTIONS = list(csv.DictReader(table, delimiter="\t"))

WORDS = ["a", "b", "c", "d"]
PAIRS = ["p", "q"]
# No statement changes these, so what is computed from them tempts the optimiser to move it.
INVARIANTS = ["j", "k"]
FUNCTIONS = 8

HEAD = """\
#include <aes_ise.h>
#include <setjmp.h>
#include <stdio.h>

static volatile int has_unit;
static jmp_buf back;
static unsigned memory[8], sum;

__attribute__((noipa)) static void require_unit(void)
{
    if (!has_unit)
        longjmp(back, 1);
}
"""
LOCALS = """\
unsigned a = j, b = k, c = j ^ sum, d = memory[k & 7];
aes_ise_pair p = aes_ise_make_pair(j, k), q = aes_ise_make_pair(c, d);
"""
RESULT = "a + 3 * b + 5 * c + 7 * d + aes_ise_pair_word(p, 0) - aes_ise_pair_word(q, 1)"
MAIN = """\
int main(int argc, char **argv)
{
    static unsigned (*const functions[])(unsigned, unsigned) = {%s};
    static unsigned i;

    has_unit = argc == 1;
    for (i = 0; i < 3 * sizeof functions / sizeof *functions; i++)
        if (!setjmp(back)) {
            unsigned result = functions[i / 3](0x9e3779b9 * (i + 1), sum);
            sum = 33 * sum + result;
        }
    for (i = 0; i < 8; i++)
        sum = 33 * sum + memory[i];
    printf("%%08x\\n", sum);
}
"""


@dataclass(frozen=True)
class Place:
    """`guarded` says that the units are known to be there."""

    depth: int
    guarded: bool
    in_loop: bool = False


class Writer:
    """A statement has one call at most, since C leaves the order of two to the compiler."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.unused = self.random.sample(INSTRUCTIONS, len(INSTRUCTIONS))
        self.needs_guard: dict[str, bool] = {}

    def word(self) -> str:
        constant = self.random.choice([0, 0, 1, 0xFFFFFFFF, self.random.getrandbits(32)])
        from_pair = f"aes_ise_pair_word({self.random.choice(PAIRS)}, {self.random.randrange(2)})"
        from_memory = f"memory[{self.random.choice(WORDS)} & 7]"
        return self.random.choice(
            [*WORDS, *INVARIANTS, *INVARIANTS, f"{constant:#x}u", from_pair, from_memory]
        )

    def pair(self) -> str:
        return self.random.choice([*PAIRS, f"aes_ise_make_pair({self.word()}, {self.word()})"])

    def destination(self) -> str:
        place = self.random.choice([*WORDS, *WORDS, f"memory[{self.random.randrange(8)}]"])
        return f"{place} {self.random.choice(['=', '^=', '+='])}"

    def builtin(self) -> str:
        row = self.unused.pop() if self.unused else self.random.choice(INSTRUCTIONS)
        on_pairs = row["pairs"] == "1"
        count = 1 + int(row["reads_rd"]) + (row["form"] == "R")
        arguments = [self.pair() if on_pairs else self.word() for _ in range(count)]
        if mask := int(row["imm_mask"]):
            arguments.append(str(self.random.getrandbits(5) & mask))
        call = f"aes_ise_{row['name']}({', '.join(arguments)});"
        if row["writes_rd"] == "0" or self.random.random() < 0.05:
            return call
        return f"{self.random.choice(PAIRS) + ' =' if on_pairs else self.destination()} {call}"

    def arithmetic(self, _: Place) -> str:
        return f"{self.destination()} {self.word()} {self.random.choice('+-*^&|')} {self.word()};"

    def call(self, place: Place) -> str:
        callees = [name for name, needs in self.needs_guard.items() if place.guarded or not needs]
        if not callees or (place.in_loop and self.random.random() < 0.5):
            return self.arithmetic(place)
        callee = self.random.choice(callees)
        return f"{self.random.choice(WORDS)} ^= {callee}({self.word()}, {self.word()});"

    def loop(self, place: Place) -> str:
        index = f"i{place.depth}"
        limit = self.random.choice(["2", "3", f"({self.random.choice(INVARIANTS)} & 3)"])
        body = self.block(replace(place, in_loop=True))
        return f"for (unsigned {index} = 0; {index} < {limit}; {index}++) {body}"

    def branch(self, place: Place) -> str:
        condition = f"{self.word()} >> {self.random.randrange(32)} & 1"
        if place.in_loop and self.random.random() < 0.3:
            return f"if ({condition}) {self.random.choice(['break', 'continue'])};"
        return f"if ({condition}) {self.block(place)} else {self.block(place)}"

    def guarded_branch(self, place: Place) -> str:
        return f"if (has_unit) {self.block(replace(place, guarded=True))} else {self.block(place)}"

    def block(self, place: Place) -> str:
        place = replace(place, depth=place.depth + 1)
        statements = []
        for _ in range(self.random.randint(1, 9 - 2 * place.depth)):
            chance = self.random.random()
            if place.guarded and chance < 0.55:
                statements.append(self.builtin())
            elif not place.guarded and chance < 0.25:
                statements.append(
                    self.random.choice(["require_unit();", "if (!has_unit) return a;"])
                )
                place = replace(place, guarded=True)
            else:
                nested = [self.loop, self.loop, self.branch, self.guarded_branch]
                kinds = [self.arithmetic, self.call, *(nested if place.depth < 3 else [])]
                statements.append(self.random.choice(kinds)(place))
        return "{\n" + "\n".join(statements) + "\n}"

    def function(self, name: str, needs_guard: bool, body: str) -> str:
        inlining = self.random.choice(["", "inline", "__attribute__((noinline))"])
        self.needs_guard[name] = needs_guard
        head = f"static {inlining} unsigned {name}(unsigned j, unsigned k)"
        return f"{head}\n{{\n{LOCALS}{body}\nreturn {RESULT};\n}}\n"

    def program(self) -> str:
        parts = [HEAD]
        for number in range(FUNCTIONS):
            needs_guard = self.random.random() < 0.3
            parts.append(
                self.function(f"f{number}", needs_guard, self.block(Place(0, needs_guard)))
            )
        rest = [self.builtin() for _ in range(len(self.unused))]
        parts.append(self.function("rest", False, "\n".join(["require_unit();", *rest])))
        entries = [name for name, needs in self.needs_guard.items() if not needs]
        return "\n".join([*parts, MAIN % ", ".join(entries)])


if __name__ == "__main__":
    print(Writer(int(sys.argv[1])).program())
