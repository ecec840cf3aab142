// The aes-ise extension for a core that deals with it in the execute stage alone.  docs/wiring.md
// describes the interface.  SPDX-License-Identifier: MIT
module aes_ise #(
    parameter MIPS = 0,  // 0 decodes SPARC's words, and 1 MIPS's
    `include "aes_ise_parameters.vh"
    ,
    parameter STEADY_OPERANDS = 0  // 1 promises right operands while `valid` is high, held or not
) (
    input  wire        clk,
    input  wire        reset,     // synchronous; zeroes the state

    input  wire        valid,     // the stage holds an instruction for this module
    input  wire        hold,      // the core keeps it there, as in a cache miss
    input  wire [31:0] insn,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] old_rd,    // for the shapes that read rd
    input  wire [31:0] rs1_next,  // the odd registers of pairs
    input  wire [31:0] rs2_next,

    output wire [31:0] result,
    output wire [4:0]  rd,
    output wire        writes_rd,
    output wire        illegal,
    output wire        stall      // keep the inputs for another cycle
);
    `include "aes_ise_built.vh"

    // A core may feed `stall` back into `hold`, so an instruction of several cycles has to step on
    // under a hold.  It starts again if its operands then turn out to have been wrong.
    localparam [31:0] WATCHED = STEADY_OPERANDS != 0            ? 32'h00000000
                              : CLMUL != 0 && CLMUL_CYCLES != 1 ? 32'hffffffff
                              : ADDED_SLOW != 0                 ? 32'hffffffff
                              : MMUL16 != 0                     ? 32'h0000ffff : 32'h00000000;

    wire        busy, has_result, unused_late;
    wire [31:0] unused_late_result;
    reg         has_started, must_restart, are_the_same;
    reg  [63:0] started_with;

    wire [63:0] operands = {rs1, rs2} & {2{WATCHED}} & {64{busy | has_started}};
    wire        changed  = WATCHED != 0 && valid && has_started && !are_the_same;
    wire        restarts = WATCHED != 0 && valid && must_restart;

    // With `if`, a simulator takes an unknown operand for a changed one.
    always @*
        if (operands == started_with)
            are_the_same = 1'b1;
        else
            are_the_same = 1'b0;

    assign stall     = busy | changed | restarts;
    assign writes_rd = has_result | restarts;

    always @(posedge clk) begin
        has_started  <= !reset && valid && !changed && (busy || has_started && hold);
        must_restart <= !reset && changed;
        if (!has_started)
            started_with <= operands;
    end

    aes_ise_pipeline #(
        .MIPS(MIPS), .RETIRE_DELAY(0),
        `include "aes_ise_same_parameters.vh"
    ) pipeline (
        .clk(clk), .reset(reset), .hold(hold & ~busy), .stall(busy), .next_valid(1'b0),
        .next_insn(32'd0), .valid(valid & ~restarts), .cancel(1'b0), .insn(insn), .rs1(rs1),
        .rs2(rs2), .old_rd(old_rd), .rs1_next(rs1_next), .rs2_next(rs2_next), .illegal(illegal),
        .writes_rd(has_result), .rd(rd), .late(unused_late), .result(result),
        .late_result(unused_late_result), .retire(1'b1));

    generate
        // Verilog-2005 has no other way to stop elaboration.
        if (ADDED_LATE != 0) begin : refused_late
            a_PIPELINED_unit_needs_aes_ise_pipeline error ();
        end
        if ((ADDED_SLOW & READ_RD) != 0 && STEADY_OPERANDS == 0) begin : refused_unsteady
            a_unit_that_reads_rd_for_several_cycles_needs_STEADY_OPERANDS error ();
        end
    endgenerate
endmodule
