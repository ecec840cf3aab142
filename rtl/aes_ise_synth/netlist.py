"""Simulates a netlist of cells and adds up the energy of its changes.

Many runs go at once, each in one bit, or lane, of every net's value.  Each cell takes one step of
time, so that glitches count too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from graphlib import TopologicalSorter

from aes_ise.errors import AesIseError
from aes_ise_synth.workshop import Json

Net = int | str
"""As in Yosys's JSON, where the constants are "0" and "1"."""
Values = dict[Net, int]
Function = Callable[[Values, dict[str, Net]], int]
"""An output of a cell, from the nets' values and the net on each of its pins."""


@dataclass(frozen=True)
class _Output:
    net: Net
    function: Function
    pins: dict[str, Net]
    energy: float


def _is_flip_flop(cell: Json) -> bool:
    return any(gate["type"].startswith("$_DFF") for gate in cell["cells"].values())


def _function(cell: Json, pin: str) -> Function:
    """Yosys has made the library's cell of simple gates.  A flip-flop gives its next value."""
    inputs = {p["bits"][0]: name for name, p in cell["ports"].items() if p["direction"] == "input"}
    drivers = {
        gate["connections"].get("Y", gate["connections"].get("Q"))[0]: gate
        for gate in cell["cells"].values()
    }

    def build(net: Net) -> Function:
        if net in inputs:
            return lambda values, pins: values[pins[inputs[net]]]
        if net not in drivers:
            return lambda values, _: values[net]
        kind, wires = drivers[net]["type"], drivers[net]["connections"]
        if kind.startswith("$_DFF"):
            return build(wires["D"][0])
        a = build(wires["A"][0])
        if kind == "$_NOT_":
            return lambda values, pins: a(values, pins) ^ values["1"]
        b = build(wires["B"][0])
        if kind == "$_AND_":
            return lambda values, pins: a(values, pins) & b(values, pins)
        if kind == "$_OR_":
            return lambda values, pins: a(values, pins) | b(values, pins)
        if kind == "$_XOR_":
            return lambda values, pins: a(values, pins) ^ b(values, pins)
        raise AesIseError(f"cannot simulate a cell that contains {kind}")

    return build(cell["ports"][pin]["bits"][0])


class Netlist:
    def __init__(self, modules: Json, energies: dict[str, float]) -> None:
        """`energies` gives what one change of each cell's output takes."""
        subject = modules["subject"]
        self.ports: dict[str, list[Net]] = {n: p["bits"] for n, p in subject["ports"].items()}
        self._flip_flops: list[_Output] = []
        gates: dict[Net, _Output] = {}
        functions: dict[tuple[str, str], Function] = {}
        for name, instance in subject["cells"].items():
            cell = modules[instance["type"]]
            nets = {pin: bits[0] for pin, bits in instance["connections"].items() if bits}
            pins = {p: net for p, net in nets.items() if cell["ports"][p]["direction"] == "input"}
            for pin in sorted(nets.keys() - pins.keys()):
                if (instance["type"], pin) not in functions:
                    functions[instance["type"], pin] = _function(cell, pin)
                energy = energies[name] / (len(nets) - len(pins))
                output = _Output(nets[pin], functions[instance["type"], pin], pins, energy)
                if _is_flip_flop(cell):
                    self._flip_flops.append(output)
                else:
                    gates[output.net] = output
        order = TopologicalSorter({net: gate.pins.values() for net, gate in gates.items()})
        self._gates = [gates[net] for net in order.static_order() if net in gates]
        self._readers: dict[Net, list[_Output]] = defaultdict(list)
        for gate in self._gates:
            for net in gate.pins.values():
                self._readers[net].append(gate)
        self.values: Values = defaultdict(int)

    def start(self, lanes: int) -> None:
        self.values.clear()
        self.values["1"] = (1 << lanes) - 1

    def _next_values(self, outputs: Iterable[_Output]) -> list[tuple[_Output, int]]:
        return [(output, output.function(self.values, output.pins)) for output in outputs]

    def cycle(self, inputs: Values) -> None:
        """A clock edge, after which the inputs take these values."""
        self.values |= {output.net: value for output, value in self._next_values(self._flip_flops)}
        self.values |= inputs
        for gate in self._gates:
            self.values[gate.net] = gate.function(self.values, gate.pins)

    def measured_cycle(self, inputs: Values, groups: list[int]) -> list[float]:
        """The same, step by step.  Returns the energy in each group, which is a mask of lanes."""
        energies = [0.0] * len(groups)
        coming = self._next_values(self._flip_flops)
        changed = list(inputs)
        self.values |= inputs
        while coming or changed:
            for output, value in coming:
                if lanes := value ^ self.values[output.net]:
                    self.values[output.net] = value
                    changed.append(output.net)
                    for number, group in enumerate(groups):
                        energies[number] += output.energy * (lanes & group).bit_count()
            woken = {gate.net: gate for net in changed for gate in self._readers[net]}
            coming, changed = self._next_values(woken.values()), []
        return energies
