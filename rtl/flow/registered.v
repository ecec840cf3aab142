// The subject with a register on every input and output.  SPDX-License-Identifier: MIT
module registered (
    input  wire         clk,
    input  wire [228:0] inputs,
    output reg  [72:0]  outputs
);
    reg  [228:0] given;
    wire [72:0]  answers;

    always @(posedge clk)
        {given, outputs} <= {inputs, answers};

    subject subject (
        .clk(clk), .reset(given[228]), .hold(given[227]), .next_valid(given[226]),
        .valid(given[225]), .retire(given[224]), .next_insn(given[223:192]), .insn(given[191:160]),
        .rs1(given[159:128]), .rs2(given[127:96]), .old_rd(given[95:64]), .rs1_next(given[63:32]),
        .rs2_next(given[31:0]), .stall(answers[72]), .illegal(answers[71]), .writes_rd(answers[70]),
        .late(answers[69]), .rd(answers[68:64]), .result(answers[63:32]),
        .late_result(answers[31:0]));
endmodule
