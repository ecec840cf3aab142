"""The simulator that energy comes from, on a circuit worked out on paper and on a real one."""

from aes_ise_synth import cells
from aes_ise_synth.command import installed_flow
from aes_ise_synth.design import ALU
from aes_ise_synth.netlist import Netlist
from aes_ise_synth.workshop import open_workshop

# y is a ^ ~a a step later, so it is always 1 but for a glitch after each change of a.
GLITCH = """
module subject (input clk, input a, output y, output q);
    wire inverse;
    INVX1 invert (.A(a), .Y(inverse));
    XOR2X1 compare (.A(a), .B(inverse), .Y(y));
    DFFPOSX1 keep (.CLK(clk), .D(inverse), .Q(q));
endmodule
"""


def test_glitches_and_flip_flops_count() -> None:
    with open_workshop(installed_flow().rtl, ALU) as workshop:
        (workshop.folder / "glitch.v").write_text(GLITCH)
        workshop.yosys(
            f"read_liberty -ignore_miss_func {cells.OSU018}; read_verilog glitch.v\n"
            "hierarchy -top subject; write_json glitch.json"
        )
        modules = workshop.read("glitch.json")["modules"]
    netlist = Netlist(modules, {"invert": 1, "compare": 10, "keep": 100})
    (a,) = netlist.ports["a"]
    netlist.start(lanes=3)
    netlist.cycle({a: 0b000})
    netlist.cycle({a: 0b000})
    lanes = [0b011, 0b100]
    assert netlist.measured_cycle({a: 0b011}, lanes) == [2 * (1 + 2 * 10), 0]
    assert netlist.measured_cycle({a: 0b011}, lanes) == [2 * 100, 0]
    assert netlist.measured_cycle({a: 0b011}, lanes) == [0, 0]


def test_the_mapped_alu_computes() -> None:
    flow = installed_flow()
    with open_workshop(flow.rtl, ALU) as workshop:
        cells.measure_on_cells(workshop, flow.liberty, flow.words)
        modules = workshop.read("mapped.json")["modules"]
    netlist = Netlist(modules, dict.fromkeys(modules["subject"]["cells"], 0.0))
    netlist.start(lanes=1)
    netlist.cycle({})
    for a, b in (0x89ABCDEF, 0x76543211), (0xDEADBEEF, 0x12345667), (0x7FFFFFFF, 1):
        signed, places = a - (a >> 31 << 32), b & 31
        answers = a + b, a - b, a & b, a | b, a ^ b, a << places, a >> places, signed >> places
        for operation, answer in enumerate(answers):
            given = {"insn": operation, "rs1": a, "rs2": b}
            bits = {n: given[p] >> i & 1 for p in given for i, n in enumerate(netlist.ports[p])}
            netlist.measured_cycle(bits, [1])
            result = sum(netlist.values[n] << i for i, n in enumerate(netlist.ports["result"]))
            assert result == answer & 0xFFFFFFFF
