// The aes-ise extension beside a pipeline whose stages move together.  docs/wiring.md describes
// the interface.  SPDX-License-Identifier: MIT
module aes_ise_pipeline #(
    parameter MIPS = 0,  // 0 decodes SPARC's words, and 1 MIPS's
    `include "aes_ise_parameters.vh"
    ,
    parameter STAGES       = 1,  // 2 gives the results of the AES units and mmul16 a stage late
    parameter EARLY_DECODE = 0,  // 1 steers the data path from next_insn
    parameter RETIRE_DELAY = 2   // how many stages after execute an instruction retires
) (
    input  wire        clk,
    input  wire        reset,        // synchronous; zeroes the state
    input  wire        hold,         // the core stands still for a reason other than `stall`
    output wire        stall,        // it must stand still for this module

    // The stage before execute.  Only EARLY_DECODE reads these.
    input  wire        next_valid,
    input  wire [31:0] next_insn,

    // Execute.  The operands may be anything while `hold` is high.
    input  wire        valid,        // the stage holds an instruction for this module
    input  wire        cancel,       // a bubble moves on in its place; this may settle late
    input  wire [31:0] insn,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] old_rd,       // for the shapes that read rd
    input  wire [31:0] rs1_next,     // the odd registers of pairs
    input  wire [31:0] rs2_next,
    output wire        illegal,
    output wire        writes_rd,
    output wire [4:0]  rd,
    output wire        late,         // the value for rd will be late_result, and is not result
    output wire [31:0] result,

    // The stage after execute.
    output wire [31:0] late_result,

    // RETIRE_DELAY stages after execute: the instruction there neither traps nor is annulled.
    input  wire        retire
);
    `include "aes_ise_built.vh"

    localparam [SLOTS-1:0] LATE = ADDED_LATE | (STAGES == 2 ? TWO_STAGE : NONE);

    wire advance = ~hold & ~stall;

    // `is` is 0 without an instruction, which keeps the operands out of idle units.
    wire        legal, has_result;
    wire [79:0] is, decoded_is;
    wire [4:0]  imm, decoded_imm;

    aes_ise_decode #(.MIPS(MIPS), .BUILT(BUILT)) decode (
        .valid(valid), .word(insn), .legal(legal), .is(decoded_is), .imm(decoded_imm),
        .writes_rd(has_result), .rd(rd));

    wire        coming_valid = EARLY_DECODE != 0 ? next_valid : valid;
    wire [79:0] coming_is;
    wire [4:0]  coming_imm;

    generate
        if (EARLY_DECODE != 0) begin : early
            wire       unused_legal, unused_writes_rd;
            wire [4:0] unused_rd;
            wire       unused = &{decoded_is, decoded_imm};

            aes_ise_decode #(.MIPS(MIPS), .BUILT(BUILT)) decode (
                .valid(next_valid), .word(next_insn), .legal(unused_legal), .is(coming_is),
                .imm(coming_imm), .writes_rd(unused_writes_rd), .rd(unused_rd));
        end else begin : in_execute
            wire unused = &next_insn;

            assign {coming_is, coming_imm} = {decoded_is, decoded_imm};
        end
    endgenerate

    // The immediate steers multiplexers behind the S-boxes too, unless a register is in between.
    wire        steers      = STAGES == 2 && EARLY_DECODE == 0 || coming_valid;
    wire [4:0]  steered_imm = coming_imm & {5{steers}};
    wire [79:0] kept_is;

    aes_ise_stage #(.WIDTH(85), .EXISTS(EARLY_DECODE)) controls (
        .clk(clk), .load(advance | reset), .d({coming_is, steered_imm}), .q({kept_is, imm}));
    assign is = kept_is & BUILT;

    wire       runs       = valid & legal;
    wire       completes  = runs & advance & ~cancel;
    wire       is_clmul   = is[I_CLMUL] | is[I_CLMULH];
    wire [3:0] is_desperm = {is[I_DESIPL], is[I_DESIPR], is[I_DESFPL], is[I_DESFPR]};

    assign illegal   = valid & ~legal;
    assign writes_rd = runs & has_result;
    assign late      = runs & |(is & LATE);

    // The cycles without a hold that the instruction has had.  Its last depends on the op alone.
    localparam       MMUL16_WAITS = MMUL16 != 0 && STAGES == 1;
    localparam [5:0] CLMUL_LAST   = CLMUL != 0 ? CLMUL_CYCLES[5:0] - 6'd1 : 6'd0;
    localparam [5:0] STEP_BITS    = CLMUL_LAST | {5'd0, MMUL16_WAITS} | ADDED_STEP_BITS;

    reg  [5:0] counter;
    wire [5:0] added_last_step;
    wire [5:0] step  = counter & STEP_BITS;
    wire       steps = stall & ~hold;

    assign stall = runs && step != (is_clmul ? CLMUL_LAST
                           : {5'd0, MMUL16_WAITS & is[I_MMUL16]} | added_last_step);

    always @(posedge clk)
        if (reset || !valid || advance)
            counter <= 6'd0;
        else if (steps)
            counter <= step + 6'd1;

    // A unit that is off leaves its result undriven, and the selectors do not read it.
    /* verilator lint_off UNDRIVEN */
    wire [31:0] of_aes, of_gfmmul, of_desperm, of_desf, of_clmul, of_added, late_of_added;
    wire [15:0] of_mmul16;
    /* verilator lint_on UNDRIVEN */
    wire unused = &{rs1, rs2, old_rd, rs1_next, rs2_next, imm, completes, retire};

    generate
        if (AES != 0) begin : aes
            aes_ise_aes #(
                .BUILT(AES[63:0]), .STAGES(STAGES), .FAST_SBOX(FAST_SBOX),
                .EARLY_DECODE(EARLY_DECODE)
            ) unit (
                .clk(clk), .advance(advance), .prepare(advance | reset),
                .coming_is(coming_is[63:0]), .coming_imm(steered_imm), .is(is[63:0]), .imm(imm),
                .rs1(rs1), .rs2(rs2), .rs1_next(rs1_next), .rs2_next(rs2_next), .old_rd(old_rd),
                .result(of_aes));
        end
        if (GFMMUL != 0) begin : gfmmul
            wire [31:0] product;

            aes_ise_gfmmul #(.RETIRE_DELAY(RETIRE_DELAY)) unit (
                .clk(clk), .reset(reset), .advance(advance), .retire(retire),
                .load(completes & is[I_GFMKLD]), .matrix({rs1, rs2}),
                .word(rs1 & {32{is[I_GFMMUL]}}), .result(product));
            aes_ise_stage #(.EXISTS(STAGES - 1)) second_stage (
                .clk(clk), .load(advance & is[I_GFMMUL]), .d(product), .q(of_gfmmul));
        end
        if (DESPERM != 0) begin : desperm
            aes_ise_desperm unit (.chosen(is_desperm), .block({rs1, rs2}), .result(of_desperm));
        end
        if (DESF != 0) begin : desf
            aes_ise_desf #(.RETIRE_DELAY(RETIRE_DELAY)) unit (
                .clk(clk), .reset(reset), .advance(advance), .retire(retire),
                .load(completes & is[I_DESKEY]), .key({rs1, rs2}), .decrypt(imm[0]),
                .next_round(completes & is[I_DESF]), .block({rs1, rs2} & {64{is[I_DESF]}}),
                .result(of_desf));
        end
        if (MMUL16 != 0) begin : mmul16
            aes_ise_mmul16 unit (
                .clk(clk), .load(is[I_MMUL16] & (MMUL16_WAITS ? steps : advance)),
                .a(rs1[15:0] & {16{is[I_MMUL16]}}), .b(rs2[15:0] & {16{is[I_MMUL16]}}),
                .result(of_mmul16));
        end
        if (CLMUL != 0) begin : clmul
            aes_ise_clmul #(.CYCLES(CLMUL_CYCLES)) unit (
                .clk(clk), .low(is[I_CLMUL]), .high(is[I_CLMULH]), .step(step[2:0]),
                .steps(steps & is_clmul), .rs1(rs1), .rs2(rs2), .result(of_clmul));
        end
        // Verilog-2005 has no other way to stop elaboration.
        if (STAGES != 1 && STAGES != 2) begin : refused_stages
            STAGES_must_be_1_or_2 error ();
        end
        if (RETIRE_DELAY < 0) begin : refused_delay
            RETIRE_DELAY_must_not_be_negative error ();
        end
    endgenerate

    `include "aes_ise_added_units.vh"

    localparam [2:0] MAY_BE_LATE = {AES != 0, GFMMUL != 0, MMUL16 != 0};
    localparam [2:0] ARE_LATE    = STAGES == 2 ? MAY_BE_LATE : 3'b000;

    wire [2:0]  may_be_late = {|(is & AES), is[I_GFMMUL], is[I_MMUL16]};
    wire [95:0] values      = {of_aes, of_gfmmul, 16'd0, of_mmul16};
    wire [3:0]  was_late;

    aes_ise_select #(
        .INPUTS(7),
        .EXISTS({ADDED != ADDED_LATE, MAY_BE_LATE & ~ARE_LATE, DESPERM != 0, DESF != 0, CLMUL != 0})
    ) select (
        .chosen({|(is & ADDED), may_be_late, |is_desperm, is[I_DESF], is_clmul}),
        .values({of_added, values, of_desperm, of_desf, of_clmul}), .result(result));
    aes_ise_stage #(.WIDTH(4), .EXISTS(STAGES == 2 || ADDED_LATE != 0)) second_stage (
        .clk(clk), .load(advance), .d({|(is & ADDED_LATE), may_be_late}), .q(was_late));
    aes_ise_select #(.INPUTS(4), .EXISTS({ADDED_LATE != 0, ARE_LATE})) select_late (
        .chosen(was_late), .values({late_of_added, values}), .result(late_result));
endmodule
