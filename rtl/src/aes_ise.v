// The aes-ise extension as an execute-stage unit.  docs/hardware.md describes the interface.
// SPDX-License-Identifier: MIT
module aes_ise #(
    parameter MIPS = 0,  // 0 decodes SPARC's words, and 1 MIPS's

    // 1 builds the unit.
    parameter SBOX     = 0,
    parameter MIXCOL   = 0,
    parameter SBOX4    = 0,
    parameter MIXCOL4  = 0,
    parameter SBOX4S   = 0,
    parameter MIXCOL4S = 0,
    parameter AESENC   = 0,
    parameter SMIX     = 0,
    parameter SMIXW    = 0,
    parameter GFMMUL   = 0,
    parameter DESPERM  = 0,
    parameter DESF     = 0,
    parameter MMUL16   = 0,
    parameter TILE     = 0,
    parameter CLMUL    = 0,

    parameter CLMUL_CYCLES = 1  // 1, 2, 4 or 8
) (
    input  wire        clk,
    input  wire        reset,     // synchronous; zeroes the state

    input  wire        valid,     // the stage holds an instruction for this module
    input  wire        hold,      // the core keeps it there for a reason of its own
    input  wire [31:0] insn,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] old_rd,    // sbox, mixcol and smixw
    input  wire [31:0] rs1_next,  // smixw: the odd registers of its pairs
    input  wire [31:0] rs2_next,

    output wire [31:0] result,
    output wire [4:0]  rd,
    output wire        writes_rd,
    output wire        illegal,
    output wire        stall      // keep the inputs for another cycle
);
    `include "aes_ise_slots.vh"

    function [63:0] slot_if(input integer unit, input integer slot);
        slot_if = unit != 0 ? 64'd1 << slot : 64'd0;
    endfunction

    localparam [63:0] AES = slot_if(SBOX, I_SBOX) | slot_if(MIXCOL, I_MIXCOL)
        | slot_if(SBOX4, I_SBOX4) | slot_if(MIXCOL4, I_MIXCOL4)
        | slot_if(SBOX4S, I_SBOX4S) | slot_if(SBOX4S, I_ISBOX4S) | slot_if(SBOX4S, I_SBOX4R)
        | slot_if(MIXCOL4S, I_MIXCOL4S) | slot_if(MIXCOL4S, I_IMIXCOL4S)
        | slot_if(AESENC, I_AESENC) | slot_if(AESENC, I_AESDEC)
        | slot_if(SMIX, I_SMIX) | slot_if(SMIX, I_SBOXX)
        | slot_if(SMIXW, I_SMIXW) | slot_if(SMIXW, I_SUBWORD) | slot_if(SMIXW, I_KSFW)
        | slot_if(TILE, I_TPACK) | slot_if(TILE, I_TSUB)
        | slot_if(TILE, I_TMIX) | slot_if(TILE, I_TCOL);

    localparam [63:0] BUILT = AES | slot_if(GFMMUL, I_GFMKLD) | slot_if(GFMMUL, I_GFMMUL)
        | slot_if(DESPERM, I_DESIPL) | slot_if(DESPERM, I_DESIPR)
        | slot_if(DESPERM, I_DESFPL) | slot_if(DESPERM, I_DESFPR)
        | slot_if(DESF, I_DESKEY) | slot_if(DESF, I_DESF) | slot_if(MMUL16, I_MMUL16)
        | slot_if(CLMUL, I_CLMUL) | slot_if(CLMUL, I_CLMULH);

    wire        legal, has_result;
    wire [63:0] is;
    wire [4:0]  imm;

    aes_ise_decode #(.MIPS(MIPS), .BUILT(BUILT)) decode (
        .word(insn), .legal(legal), .is(is), .imm(imm), .writes_rd(has_result), .rd(rd));

    wire       runs     = valid & legal;
    wire       commits  = runs & ~hold;
    wire       is_clmul = is[I_CLMUL] | is[I_CLMULH];
    wire [3:0] is_desperm = {is[I_DESIPL], is[I_DESIPR], is[I_DESFPL], is[I_DESFPR]};

    assign illegal   = valid & ~legal;
    assign writes_rd = runs & has_result;

    // The cycles that the instruction has had.  Its last depends on the op alone.
    localparam [2:0] CLMUL_LAST = CLMUL != 0 ? CLMUL_CYCLES[2:0] - 3'd1 : 3'd0;
    localparam [2:0] STEP_BITS  = CLMUL_LAST | {2'b00, MMUL16 != 0};

    reg  [2:0] counter;
    wire [2:0] step = counter & STEP_BITS;

    assign stall = runs && step != (is_clmul ? CLMUL_LAST : {2'b00, is[I_MMUL16]});

    always @(posedge clk)
        if (reset || !valid || !stall && !hold)
            counter <= 3'd0;
        else if (stall)
            counter <= step + 3'd1;

    // A unit that is off leaves its result undriven, and the selector does not read it.
    /* verilator lint_off UNDRIVEN */
    wire [31:0] of_aes, of_gfmmul, of_desperm, of_desf, of_clmul;
    wire [15:0] of_mmul16;
    /* verilator lint_on UNDRIVEN */
    wire unused = &{rs1, rs2, old_rd, rs1_next, rs2_next, imm, commits};

    generate
        if (AES != 0) begin : aes
            aes_ise_aes #(.BUILT(AES)) unit (
                .is(is), .imm(imm), .rs1(rs1), .rs2(rs2), .rs1_next(rs1_next), .rs2_next(rs2_next),
                .old_rd(old_rd), .result(of_aes));
        end
        if (GFMMUL != 0) begin : gfmmul
            aes_ise_gfmmul unit (
                .clk(clk), .reset(reset), .load(commits & is[I_GFMKLD]), .rs1(rs1), .rs2(rs2),
                .result(of_gfmmul));
        end
        if (DESPERM != 0) begin : desperm
            aes_ise_desperm unit (.chosen(is_desperm), .block({rs1, rs2}), .result(of_desperm));
        end
        if (DESF != 0) begin : desf
            aes_ise_desf unit (
                .clk(clk), .reset(reset), .load(commits & is[I_DESKEY]), .decrypt(imm[0]),
                .advance(commits & is[I_DESF]), .rs1(rs1), .rs2(rs2), .result(of_desf));
        end
        if (MMUL16 != 0) begin : mmul16
            aes_ise_mmul16 unit (.clk(clk), .a(rs1[15:0]), .b(rs2[15:0]), .result(of_mmul16));
        end
        if (CLMUL != 0) begin : clmul
            aes_ise_clmul #(.CYCLES(CLMUL_CYCLES)) unit (
                .clk(clk), .high(is[I_CLMULH]), .step(step), .stall(stall), .rs1(rs1), .rs2(rs2),
                .result(of_clmul));
        end
    endgenerate

    aes_ise_select #(
        .INPUTS(6),
        .EXISTS({AES != 0, GFMMUL != 0, DESPERM != 0, DESF != 0, MMUL16 != 0, CLMUL != 0})
    ) select (
        .chosen({|(is & AES), is[I_GFMMUL], |is_desperm, is[I_DESF], is[I_MMUL16], is_clmul}),
        .values({of_aes, of_gfmmul, of_desperm, of_desf, {16'd0, of_mmul16}, of_clmul}),
        .result(result));
endmodule
