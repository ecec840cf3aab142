// The yardstick: a plain 32-bit ALU, whose operation is the low three bits of `insn`.
// SPDX-License-Identifier: MIT
module subject (
    `include "ports.vh"
);
    wire               subtracts = insn[0];
    wire signed [32:0] extended  = {insn[0] & rs1[31], rs1};
    wire        [32:0] sum       = {rs1, 1'b1} + {rs2 ^ {32{subtracts}}, subtracts};
    reg         [31:0] value;

    always @*
        case (insn[2:0])
            3'd0, 3'd1: value = sum[32:1];
            3'd2:       value = rs1 & rs2;
            3'd3:       value = rs1 | rs2;
            3'd4:       value = rs1 ^ rs2;
            3'd5:       value = rs1 << rs2[4:0];
            default:    value = extended >>> rs2[4:0];
        endcase

    assign result = value;
    assign {stall, illegal, writes_rd, late, rd, late_result} = 0;
endmodule
