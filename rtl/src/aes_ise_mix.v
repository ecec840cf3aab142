// The whole-word MixColumns multiplier that the AES units share.  SPDX-License-Identifier: MIT
module aes_ise_mix #(
    parameter [63:0] BUILT = 64'd0
) (
    input  wire [63:0] is,
    input  wire        is_lone,      // aesenc, aesdec or smix
    input  wire        is_smixw,
    input  wire        inverse,
    input  wire [31:0] rs1,
    input  wire [15:0] rs2_low,
    input  wire [31:0] substituted,  // the S-boxes' result
    input  wire [1:0]  row,          // where aesenc and smix put their one byte
    input  wire [63:0] tile_sums,
    output wire [31:0] result
);
    `include "aes_ise_slots.vh"

    localparam [3:0] HAS_COLUMN = {BUILT[I_MIXCOL] | BUILT[I_MIXCOL4], BUILT[I_MIXCOL4S],
                                   BUILT[I_SMIXW], BUILT[I_AESENC] | BUILT[I_SMIX]};

    wire [31:0] lone_byte = {4{substituted[31:24]}}
                          & {{8{row == 0}}, {8{row == 1}}, {8{row == 2}}, {8{row == 3}}};
    wire [7:0] a, b, c, d;
    wire       unused = &is;

    aes_ise_select #(.INPUTS(4), .EXISTS(HAS_COLUMN), .GATED(|HAS_COLUMN[3:2])) select_column (
        .chosen({is[I_MIXCOL] | is[I_MIXCOL4], is[I_MIXCOL4S] | is[I_IMIXCOL4S], is_smixw,
                 is_lone}),
        .values({rs1, {rs1[31:16], rs2_low}, substituted, lone_byte}),
        .result({a, b, c, d}));

    wire [7:0]  total = (a ^ c) ^ (b ^ d);
    wire [63:0] sums;

    aes_ise_select #(.WIDTH(64), .EXISTS({BUILT[I_TMIX], |HAS_COLUMN})) select_sums (
        .chosen({is[I_TMIX], ~is[I_TMIX]}),
        .values({tile_sums, {a, a ^ b, a ^ c, total, b, b ^ c, b ^ d, total}}),
        .result(sums));

    aes_ise_mix_half rows_0_and_2 (
        .a(sums[63:56]), .a_b(sums[55:48]), .a_c(sums[47:40]), .a_b_c_d(sums[39:32]),
        .inverse(inverse), .near(result[31:24]), .far(result[15:8]));
    aes_ise_mix_half rows_1_and_3 (
        .a(sums[31:24]), .a_b(sums[23:16]), .a_c(sums[15:8]), .a_b_c_d(sums[7:0]),
        .inverse(inverse), .near(result[23:16]), .far(result[7:0]));
endmodule
