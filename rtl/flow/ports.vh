// The ports of `subject`, the module that is measured.  SPDX-License-Identifier: MIT
input  wire        clk, reset, hold, next_valid, valid, retire,
input  wire [31:0] next_insn, insn, rs1, rs2, old_rd, rs1_next, rs2_next,
output wire        stall, illegal, writes_rd, late,
output wire [4:0]  rd,
output wire [31:0] result, late_result
