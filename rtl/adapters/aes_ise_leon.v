// The aes-ise extension in the terms of LEON2's and LEON3's integer unit.  docs/wiring.md describes
// the interface.  SPDX-License-Identifier: MIT
module aes_ise_leon #(
    `include "aes_ise_parameters.vh"
    ,
    parameter STAGES       = 1,
    parameter EARLY_DECODE = 0
) (
    input  wire        clk,
    input  wire        rstn,
    input  wire        core_holdn,   // all the core's holds, but not `holdn`
    output wire        holdn,

    // Decode.  The other outputs have a meaning only with d_ours.
    input  wire [31:0] d_inst,
    output wire        d_ours,       // decode must not call it illegal
    output wire        d_reads_rs2,  // this takes the place of a clear `i` bit
    output wire [4:0]  d_rs2,
    output wire        d_writes_rd,
    output wire        d_late,       // interlock as for a load

    input  wire [31:0] next_inst,    // what enters execute next; only EARLY_DECODE reads it

    // Execute.
    input  wire [31:0] e_inst,
    input  wire        e_annul,
    input  wire [31:0] e_op1,
    input  wire [31:0] e_op2,
    output wire        e_illegal,
    output wire        e_select,     // e_result takes the place of the ALU's
    output wire [31:0] e_result,

    // Memory.
    output wire        m_select,     // m_result takes the place of what execute gave
    output wire [31:0] m_result,

    // The stage that takes traps: write on LEON2, and exception on LEON3.
    input  wire        x_annul,
    input  wire        x_trap
);
    `include "aes_ise_built.vh"

    function is_ours(input [31:0] word);
        is_ours = (word & 32'hc1f80000) == SPARC_WORD;
    endfunction

    wire [79:0] d_is;
    wire [4:0]  d_rd, unused_imm, unused_rd;
    wire        unused_legal;

    aes_ise_decode #(.BUILT(BUILT)) decode (
        .valid(1'b1), .word(d_inst), .legal(unused_legal), .is(d_is), .imm(unused_imm),
        .writes_rd(d_writes_rd), .rd(d_rd));

    wire reads_rd = |(d_is & READ_RD);

    assign d_ours      = is_ours(d_inst);
    assign d_reads_rs2 = ~d_inst[13] | reads_rd | |d_is[79:64];
    assign d_rs2       = reads_rd ? d_rd : d_inst[4:0];
    assign d_late      = STAGES == 2 && |(d_is & TWO_STAGE) || |(d_is & ADDED_LATE);

    wire stall, writes_rd, late;

    aes_ise_pipeline #(
        .STAGES(STAGES), .EARLY_DECODE(EARLY_DECODE), .RETIRE_DELAY(2),
        `include "aes_ise_same_parameters.vh"
    ) pipeline (
        .clk(clk), .reset(~rstn), .hold(~core_holdn), .stall(stall),
        .next_valid(is_ours(next_inst)), .next_insn(next_inst), .valid(is_ours(e_inst) & ~e_annul),
        .cancel(~x_annul & x_trap), .insn(e_inst), .rs1(e_op1), .rs2(e_op2), .old_rd(e_op2),
        .rs1_next(32'd0), .rs2_next(32'd0), .illegal(e_illegal), .writes_rd(writes_rd),
        .rd(unused_rd), .late(late), .result(e_result), .late_result(m_result),
        .retire(~x_annul & ~x_trap));

    assign holdn    = ~stall;
    assign e_select = writes_rd & ~late;

    aes_ise_stage #(.WIDTH(1), .EXISTS(STAGES == 2 || ADDED_LATE != 0)) memory (
        .clk(clk), .load(core_holdn & holdn | ~rstn), .d(late & rstn), .q(m_select));

    generate
        // Verilog-2005 has no other way to stop elaboration.
        if (SMIXW != 0) begin : refused
            SMIXW_reads_five_registers_and_LEON_has_two_ports error ();
        end else if (THREE_PORTS != 0) begin : refused_added
            a_unit_reads_three_registers_and_LEON_has_two_ports error ();
        end
    endgenerate
endmodule
