// The aes-ise extension on the user-defined-instruction port of a MIPS 4KE or M14K, which gives the
// operands in stage E and takes the result in stage M.  docs/wiring.md describes the interface.
// SPDX-License-Identifier: MIT
module aes_ise_udi #(
    `include "aes_ise_parameters.vh"
) (
    input  wire        UDI_gclk,
    input  wire        UDI_greset,

    input  wire [31:0] UDI_ir_e,
    input  wire        UDI_irvalid_e,
    input  wire [31:0] UDI_rs_e,
    input  wire [31:0] UDI_rt_e,
    input  wire        UDI_start_e,    // the instruction leaves E, and its operands are right
    output wire        UDI_ri_e,
    output wire [4:0]  UDI_wrreg_e,

    input  wire        UDI_run_m,      // the instruction in M leaves it
    input  wire        UDI_kill_m,     // and has no effect
    output wire [31:0] UDI_rd_m,
    output wire        UDI_stall_m,

    output wire        UDI_present,
    output wire        UDI_honor_cee   // the units have state, so Status.CEE must enable them
);
    `include "aes_ise_built.vh"

    localparam [SLOTS-1:0] LATE = TWO_STAGE | ADDED_LATE;

    wire        is_udi = UDI_ir_e[31:26] == MIPS_WORD[31:26] && UDI_ir_e[5:4] == MIPS_WORD[5:4];
    wire        writes_rd, late, unused_stall;
    wire [4:0]  rd;
    wire [31:0] result, late_result, kept_result;
    wire        was_late;

    // M can be empty and stand still while E moves on.
    wire moves = UDI_run_m | UDI_start_e;

    aes_ise_pipeline #(
        .MIPS(1), .STAGES(2), .RETIRE_DELAY(1),
        `include "aes_ise_same_parameters.vh"
    ) pipeline (
        .clk(UDI_gclk), .reset(UDI_greset), .hold(~moves), .stall(unused_stall), .next_valid(1'b0),
        .next_insn(32'd0), .valid(UDI_irvalid_e & is_udi), .cancel(~UDI_start_e), .insn(UDI_ir_e),
        .rs1(UDI_rs_e), .rs2(UDI_rt_e), .old_rd(UDI_rt_e), .rs1_next(32'd0), .rs2_next(32'd0),
        .illegal(UDI_ri_e), .writes_rd(writes_rd), .rd(rd), .late(late), .result(result),
        .late_result(late_result), .retire(~UDI_kill_m));

    aes_ise_stage #(.WIDTH(33)) stage_m (
        .clk(UDI_gclk), .load(UDI_start_e & writes_rd), .d({late, result}),
        .q({was_late, kept_result}));
    aes_ise_select #(.EXISTS({LATE != 0, BUILT != LATE})) select (
        .chosen({was_late, ~was_late}), .values({late_result, kept_result}), .result(UDI_rd_m));

    assign UDI_wrreg_e   = writes_rd ? rd : 5'd0;
    assign UDI_stall_m   = 1'b0;
    assign UDI_present   = 1'b1;
    assign UDI_honor_cee = GFMMUL != 0 || DESF != 0 || ADDED_STATEFUL != 0;

    generate
        // Verilog-2005 has no other way to stop elaboration.
        if (SMIXW != 0) begin : refused_smixw
            SMIXW_reads_five_registers_and_the_port_has_two error ();
        end else if (THREE_PORTS != 0) begin : refused_ports
            a_unit_reads_three_registers_and_the_port_has_two error ();
        end
        if (ADDED_SLOW != 0) begin : refused_slow
            a_unit_takes_several_cycles_and_the_port_cannot_stall_in_E error ();
        end
        if (CLMUL != 0 && CLMUL_CYCLES != 1) begin : refused_cycles
            CLMUL_CYCLES_must_be_1_since_the_port_cannot_stall_in_E error ();
        end
    endgenerate
endmodule
