"""The switching energy of each instruction, in a run of that instruction on random operands."""

import csv
import math
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from aes_ise_synth.design import Design
from aes_ise_synth.netlist import Netlist, Values

IDLE = "idle"
LANES = 128
"""For each instruction."""
OPERANDS = ("rs1", "rs2", "old_rd", "rs1_next", "rs2_next")
LOADS_TO_FILL = 16
"""gfmmul's matrices.  A unit whose state is 0 would hardly switch."""
ALU_WORDS = {"add": [0]}


class _Stream:
    """Feeds each lane instructions, as a core would that obeys `stall`."""

    def __init__(self, netlist: Netlist, lanes: int) -> None:
        self.netlist, self.lanes = netlist, lanes
        self.random = random.Random(1)
        self.everywhere = (1 << lanes) - 1
        netlist.start(lanes)
        netlist.cycle(self._port("reset", [self.everywhere]))

    def _port(self, name: str, bits: Sequence[int]) -> Values:
        return dict(zip(self.netlist.ports[name], bits, strict=True))

    def _now(self, name: str) -> list[int]:
        return [self.netlist.values[net] for net in self.netlist.ports[name]]

    def inputs(self, choices: list[list[int]]) -> Values:
        """The next cycle's.  Each group of lanes draws from its words, or is idle without any."""
        draw = self.random
        lanes = [words for words in choices for _ in range(LANES)]
        coming = [draw.choice(words) if words else draw.getrandbits(32) for words in lanes]
        fresh = self._port("insn", self._now("next_insn"))
        fresh |= self._port("valid", self._now("next_valid"))
        fresh |= self._port("next_valid", [sum(bool(w) << i for i, w in enumerate(lanes))])
        by_bit = [sum((word >> bit & 1) << i for i, word in enumerate(coming)) for bit in range(32)]
        fresh |= self._port("next_insn", by_bit)
        for name in OPERANDS:
            fresh |= self._port(name, [draw.getrandbits(self.lanes) for _ in range(32)])
        (stalled,), old = self._now("stall"), self.netlist.values
        kept = {net: old[net] & stalled | value & ~stalled for net, value in fresh.items()}
        return kept | self._port("reset", [0]) | self._port("retire", [self.everywhere])


def _words(design: Design, table: Path) -> tuple[dict[str, list[int]], list[str], int]:
    """The words of each mnemonic, the mnemonics that load a unit's state, and a number of cycles
    that those of every instruction divide."""
    words: dict[str, list[int]] = defaultdict(list)
    with table.open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if design.has(row["unit"])]
    for row in rows:
        words[row["mnemonic"]].append(int(row[design.cpu], 16))
    loads = list(dict.fromkeys(row["mnemonic"] for row in rows if row["has_result"] == "0"))
    return words, loads, math.lcm(design.clmul_cycles, *(int(row["cycles"]) for row in rows))


def per_instruction(netlist: Netlist, design: Design, table: Path) -> dict[str, float]:
    """In pJ, by mnemonic.  IDLE is a cycle with any instruction that is not the extension's."""
    words, loads, cycles = _words(design, table) if design.units else (ALU_WORDS, [], 1)
    choices = [*words.values(), []]
    stream = _Stream(netlist, LANES * len(choices))
    for name in loads:
        for _ in range(LOADS_TO_FILL):
            netlist.cycle(stream.inputs([words[name]] * len(choices)))

    for _ in range(3 + design.retire_delay + cycles):
        netlist.cycle(stream.inputs(choices))

    groups = [((1 << LANES) - 1) << LANES * number for number in range(len(choices))]
    energies, finished = [0.0] * len(groups), [0] * len(groups)
    for _ in range(cycles):
        spent = netlist.measured_cycle(stream.inputs(choices), groups)
        stalled = netlist.values[netlist.ports["stall"][0]]
        for number, group in enumerate(groups):
            energies[number] += spent[number]
            finished[number] += (group & ~stalled).bit_count()
    return {name: e / n for name, e, n in zip([*words, IDLE], energies, finished, strict=True)}
