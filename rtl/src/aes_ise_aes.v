// The AES units that have no state, on one set of S-boxes and one multiplier.
// SPDX-License-Identifier: MIT
//
// Everything is written as if every unit were on.  Synthesis drops what BUILT leaves unused.
module aes_ise_aes #(
    parameter [63:0] BUILT = 64'd0
) (
    input  wire [63:0] is,
    input  wire [4:0]  imm,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] rs1_next,
    input  wire [31:0] rs2_next,
    input  wire [31:0] old_rd,
    output wire [31:0] result
);
    `include "aes_ise_slots.vh"
    `include "aes_ise_rows.vh"

    // With a whole-word multiplier, the units that need less use that too.
    localparam WIDE_MIX = BUILT[I_MIXCOL4] | BUILT[I_MIXCOL4S] | BUILT[I_SMIXW] | BUILT[I_TMIX];
    localparam HAS_LONE = BUILT[I_AESENC] | BUILT[I_SMIX];

    wire is_merge = is[I_SBOX] | is[I_MIXCOL];
    wire is_lone  = is[I_AESENC] | is[I_AESDEC] | is[I_SMIX];
    wire is_smix  = is[I_SMIX] | is[I_SBOXX];

    // The inverse bit is an op, or bit 4 or bit 2 of the immediate.
    localparam USES_BIT_4 = BUILT[I_SBOX] | BUILT[I_MIXCOL] | BUILT[I_SBOX4] | BUILT[I_MIXCOL4];
    localparam USES_BIT_2 = BUILT[I_SMIX] | BUILT[I_SMIXW] | BUILT[I_TMIX];

    wire inverse = is[I_ISBOX4S] | is[I_IMIXCOL4S] | is[I_AESDEC] | USES_BIT_4 & imm[4]
                 | USES_BIT_2 & imm[2] & ~is[I_SBOX];

    wire [63:0] tile_sums;
    wire [31:0] tile_sum, tile_gathered;

    aes_ise_tile tile (
        .is_tpack(is[I_TPACK]), .is_tmix(is[I_TMIX]), .is_tcol(is[I_TCOL]), .imm(imm[2:0]),
        .rs1(rs1), .rs2(rs2), .mix_sums(tile_sums), .sum(tile_sum), .gathered(tile_gathered));

    // The byte that the one-byte instructions read.  Only sbox names it in bits 3 and 2.
    localparam ONLY_SBOX = !(BUILT[I_AESENC] || BUILT[I_MIXCOL] && !WIDE_MIX);

    wire [1:0] source = ONLY_SBOX || is[I_SBOX] ? imm[3:2] : imm[1:0];
    wire [7:0] rs1_byte, mixed_row, single;

    aes_ise_mix_row mix_row (
        .column(rs1), .row(source), .inverse(inverse), .chosen(rs1_byte), .mixed(mixed_row));
    aes_ise_select #(
        .WIDTH(8), .EXISTS({BUILT[I_SMIX], BUILT[I_SBOX] | BUILT[I_AESENC]})
    ) select_single (
        .chosen({is_smix, ~is_smix}), .values({row_of(rs2, imm[1:0]), rs1_byte}), .result(single));

    wire [31:0] substituted, mixed_word, mixed_lone;

    aes_ise_substitute #(.BUILT(BUILT)) substitute (
        .is(is), .column(imm[1:0]), .inverse(inverse), .rs1(rs1), .rs2(rs2), .rs1_next(rs1_next),
        .rs2_next(rs2_next), .tile_sum(tile_sum), .single(single), .result(substituted));
    aes_ise_mix #(.BUILT(BUILT)) mix (
        .is(is), .inverse(inverse), .rs1(rs1), .rs2_low(rs2[15:0]), .substituted(substituted),
        .row(imm[1:0]), .tile_sums(tile_sums), .result(mixed_word));
    aes_ise_mix_byte mix_byte (
        .x(substituted[31:24]), .row(imm[1:0]), .inverse(inverse), .mixed(mixed_lone));

    // The byte that goes into one row of the result.
    localparam [1:0] HAS_BYTE = {BUILT[I_MIXCOL] & ~WIDE_MIX, BUILT[I_SBOX] | BUILT[I_SBOXX]};
    wire [7:0] new_byte;

    aes_ise_select #(.WIDTH(8), .EXISTS(HAS_BYTE)) select_byte (
        .chosen({is[I_MIXCOL], ~is[I_MIXCOL]}), .values({mixed_row, substituted[31:24]}),
        .result(new_byte));

    // Each row of the result chooses for itself, so that sbox and mixcol can keep the rest of rd.
    localparam HAS_WORD = BUILT[I_SBOX4] | BUILT[I_SBOX4S] | BUILT[I_SMIXW] | BUILT[I_TSUB];

    wire gives_byte = is[I_SBOX] | is[I_SBOXX] | is[I_MIXCOL] & ~WIDE_MIX;
    wire gives_mix  = is[I_MIXCOL4] | is[I_MIXCOL4S] | is[I_IMIXCOL4S] | is[I_SMIXW] | is[I_TMIX]
                    | is_lone;
    wire rotates    = is[I_SBOX4] | is[I_KSFW] | is[I_TSUB];
    wire gives_word = rotates & ~imm[0] | is[I_SBOX4S] | is[I_ISBOX4S] | is[I_SUBWORD];
    wire gives_rotated = rotates & imm[0] | is[I_SBOX4R];

    wire [31:0] word = is[I_SBOX4] & imm[1] ? {substituted[15:0], substituted[31:16]} : substituted;
    wire [31:0] rotated = {word[23:0], word[31:24]};
    wire [31:0] mixed = WIDE_MIX ? mixed_word : mixed_lone;
    wire [31:0] value;

    genvar r;
    generate
        for (r = 0; r < 4; r = r + 1) begin : rows
            localparam [1:0] ROW = r;
            wire here = imm[1:0] == ROW;

            aes_ise_select #(
                .WIDTH(8), .INPUTS(6),
                .EXISTS({BUILT[I_SBOX] | BUILT[I_MIXCOL], |HAS_BYTE, WIDE_MIX | HAS_LONE,
                         BUILT[I_TPACK], HAS_WORD, HAS_WORD})
            ) select (
                .chosen({is_merge & ~here, gives_byte & here,
                         gives_mix | is[I_MIXCOL] & WIDE_MIX & here, is[I_TPACK] | is[I_TCOL],
                         gives_word, gives_rotated}),
                .values({row_of(old_rd, ROW), new_byte, row_of(mixed, ROW),
                         row_of(tile_gathered, ROW), row_of(word, ROW), row_of(rotated, ROW)}),
                .result(value[24 - 8*r +: 8]));
        end
    endgenerate

    // Where smix is the only unit here, every instruction adds rs1.
    localparam ONLY_SMIX = BUILT[I_SMIX] && !(BUILT[I_SBOX] || BUILT[I_MIXCOL] || BUILT[I_AESENC]
                                              || WIDE_MIX || HAS_WORD);

    assign result = value ^ (rs1 & {32{ONLY_SMIX | is_smix | is[I_KSFW]}}
                             | old_rd & {32{is[I_SMIXW] | is[I_SUBWORD]}});
endmodule
