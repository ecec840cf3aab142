// The units as a subject.  The macro PARAMETERS chooses them.  SPDX-License-Identifier: MIT
module subject (
    `include "ports.vh"
);
    aes_ise_pipeline #(`PARAMETERS) units (
        .clk(clk), .reset(reset), .hold(hold), .stall(stall), .next_valid(next_valid),
        .next_insn(next_insn), .valid(valid), .cancel(1'b0), .insn(insn), .rs1(rs1), .rs2(rs2),
        .old_rd(old_rd), .rs1_next(rs1_next), .rs2_next(rs2_next), .illegal(illegal),
        .writes_rd(writes_rd), .rd(rd), .late(late), .result(result), .late_result(late_result),
        .retire(retire));
endmodule
