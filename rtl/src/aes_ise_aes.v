// The AES units that have no state, on one set of S-boxes.  SPDX-License-Identifier: MIT
//
// A result has a direct part, which needs no S-box, and a part that follows the S-boxes.  With two
// stages, the first makes the direct part and starts the S-boxes, and the second does the rest.
// Everything is written as if every unit were on.  Synthesis drops what BUILT leaves unused.
module aes_ise_aes #(
    parameter [63:0] BUILT        = 64'd0,
    parameter        STAGES       = 1,
    parameter        FAST_SBOX    = 0,
    parameter        EARLY_DECODE = 0
) (
    input  wire        clk,
    input  wire        advance,
    input  wire        prepare,     // with EARLY_DECODE, the coming instruction enters execute
    input  wire [63:0] coming_is,   // without it, these two are `is` and `imm`
    input  wire [4:0]  coming_imm,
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

    // The instructions that mix an operand, and those that mix what the S-boxes give.
    localparam [63:0] MIX_OPERAND = 64'd1 << I_MIXCOL | 64'd1 << I_MIXCOL4 | 64'd1 << I_MIXCOL4S
                                  | 64'd1 << I_TMIX;
    localparam [63:0] MIX_AFTER   = 64'd1 << I_SMIXW | 64'd1 << I_AESENC | 64'd1 << I_SMIX;

    localparam HAS_WORD     = BUILT[I_SBOX4] | BUILT[I_SBOX4S] | BUILT[I_SMIXW] | BUILT[I_TSUB];
    localparam HAS_LONE     = BUILT[I_AESENC] | BUILT[I_SMIX];
    localparam HAS_MERGE    = BUILT[I_SBOX] | BUILT[I_MIXCOL];
    localparam HAS_ADDEND   = BUILT[I_SMIX] | BUILT[I_SMIXW];
    localparam HAS_WORD_MIX = BUILT[I_MIXCOL4] | BUILT[I_MIXCOL4S] | BUILT[I_TMIX];

    // The smallest form has one whole-word multiplier for both kinds, and the units that need less
    // use that too.  The other forms keep the operands' multiplier out of the S-boxes' path.
    localparam SMALLEST    = STAGES == 1 && FAST_SBOX == 0;
    localparam SHARES_MIX  = SMALLEST && (HAS_WORD_MIX || BUILT[I_SMIXW]);
    localparam WIDE_DIRECT = HAS_WORD_MIX && !SHARES_MIX;
    localparam WIDE_AFTER  = SHARES_MIX || BUILT[I_SMIXW];
    localparam BYTE_AFTER  = HAS_LONE && !WIDE_AFTER;
    localparam ROW_MIX     = BUILT[I_MIXCOL] && !WIDE_DIRECT && !SHARES_MIX;

    // The inverse bit is an op, or bit 4 or bit 2 of the immediate.  It has many loads.
    localparam USES_BIT_4 = HAS_MERGE | BUILT[I_SBOX4] | BUILT[I_MIXCOL4];
    localparam USES_BIT_2 = HAS_ADDEND | BUILT[I_TMIX];

    wire coming_inverse = coming_is[I_ISBOX4S] | coming_is[I_IMIXCOL4S] | coming_is[I_AESDEC]
                        | USES_BIT_4 & coming_imm[4]
                        | USES_BIT_2 & coming_imm[2] & ~coming_is[I_SBOX];
    wire inverse;
    wire unused = &{coming_imm, imm};

    aes_ise_stage #(.WIDTH(1), .EXISTS(EARLY_DECODE)) controls (
        .clk(clk), .load(prepare), .d(coming_inverse), .q(inverse));

    wire is_merge   = is[I_SBOX] | is[I_MIXCOL];
    wire is_lone    = is[I_AESENC] | is[I_AESDEC] | is[I_SMIX];
    wire mixes_word = is[I_MIXCOL4] | is[I_MIXCOL4S] | is[I_IMIXCOL4S] | is[I_TMIX];
    wire gathers    = is[I_TPACK] | is[I_TCOL];
    wire rotates    = is[I_SBOX4] | is[I_KSFW] | is[I_TSUB];

    // The first stage.

    wire [63:0] tile_sums;
    wire [31:0] tile_sum, tile_gathered, mixed_operand, direct;
    wire [7:0]  rs1_byte, mixed_row;

    aes_ise_tile tile (
        .is_tpack(is[I_TPACK]), .is_tsub(is[I_TSUB] & SMALLEST), .is_tmix(is[I_TMIX]),
        .is_tcol(is[I_TCOL]), .imm(imm[2:0]), .rs1(rs1), .rs2(rs2), .mix_sums(tile_sums),
        .sum(tile_sum), .gathered(tile_gathered));
    aes_ise_mix #(.BUILT(BUILT & MIX_OPERAND)) mix_operand (
        .is(is), .is_lone(1'b0), .is_smixw(1'b0), .inverse(inverse), .rs1(rs1),
        .rs2_low(rs2[15:0]), .substituted(32'd0), .row(2'd0), .tile_sums(tile_sums),
        .result(mixed_operand));

    // The row of rs1 that the one-byte instructions read.  Only sbox names it in bits 3 and 2.
    localparam ONLY_SBOX = !(BUILT[I_AESENC] || ROW_MIX);

    wire [1:0] source     = ONLY_SBOX || is[I_SBOX] ? imm[3:2] : imm[1:0];
    wire       takes_byte = is[I_SBOX] | is[I_AESENC] | is[I_AESDEC];

    generate
        if (ROW_MIX) begin : by_row
            aes_ise_mix_row mix_row (
                .column(rs1 & {32{takes_byte | is[I_MIXCOL]}}), .row(source), .inverse(inverse),
                .chosen(rs1_byte), .mixed(mixed_row));
        end else begin : byte_alone
            assign rs1_byte  = row_if(takes_byte, rs1, source);
            assign mixed_row = 8'd0;
        end
    endgenerate

    wire [47:0] started, late_started;
    wire [31:0] substituted;
    wire        late_inverse;

    aes_ise_substitute #(
        .BUILT(BUILT), .FAST_SBOX(FAST_SBOX), .EARLY_DECODE(EARLY_DECODE), .OWN_SUM(!SMALLEST)
    ) substitute (
        .clk(clk), .prepare(prepare), .coming_is(coming_is), .coming_inverse(coming_inverse),
        .is(is), .column(imm[1:0]), .inverse(inverse), .rs1(rs1), .rs2(rs2), .rs1_next(rs1_next),
        .rs2_next(rs2_next), .tile_sum(tile_sum), .rs1_byte(rs1_byte), .started(started),
        .late_started(late_started), .late_inverse(late_inverse), .result(substituted));

    // Each row chooses for itself, so that sbox and mixcol can keep the rest of rd.
    localparam [3:0] HAS_DIRECT = {HAS_MERGE | BUILT[I_SMIXW], HAS_ADDEND, WIDE_DIRECT,
                                   BUILT[I_TPACK]};

    // A lone source needs no gate if it is the multiplier, which gives 0 when it is not used, or if
    // every instruction takes it and a register keeps it out.
    localparam ALWAYS_ADDS = STAGES == 2 && BUILT == (64'd1 << I_SMIX | 64'd1 << I_SBOXX);

    genvar r;
    generate
        for (r = 0; r < 4; r = r + 1) begin : direct_rows
            localparam [1:0] ROW = r;
            wire here = imm[1:0] == ROW;

            aes_ise_select #(
                .WIDTH(8), .INPUTS(4), .EXISTS(HAS_DIRECT),
                .GATED(!ALWAYS_ADDS && HAS_DIRECT != 4'b0010)
            ) select (
                .chosen({is_merge & ~here | is[I_SMIXW] | is[I_SUBWORD],
                         is[I_SMIX] | is[I_SBOXX] | is[I_KSFW], mixes_word | is[I_MIXCOL] & here,
                         gathers}),
                .values({row_of(old_rd, ROW), row_of(rs1, ROW), row_of(mixed_operand, ROW),
                         row_of(tile_gathered, ROW)}),
                .result(direct[24 - 8*r +: 8]));
        end
    endgenerate

    // Between the stages.  Where no instruction has both parts, they share a register.

    localparam SHARES_REGISTER = STAGES == 2 && HAS_WORD && HAS_WORD_MIX && !HAS_MERGE
                                 && !HAS_ADDEND;

    // An unused S-box that ends backwards gives 0, so a lone sbox needs no bit to choose its byte.
    localparam ZERO_BYTE = STAGES == 2 && FAST_SBOX == 0 && BUILT[I_SBOX]
                           && !(HAS_WORD || HAS_LONE || ROW_MIX);

    wire        load      = advance & |(is & BUILT);
    wire        is_direct = mixes_word | gathers;
    wire [31:0] kept_direct;
    wire [7:0]  late_mixed_row;
    wire [1:0]  late_row;
    wire        late_is_direct, late_is_lone, late_is_smixw, late_is_mixcol, late_mixes_word;
    wire        gives_byte, gives_word, gives_rotated, swaps_halves;

    aes_ise_stage #(.WIDTH(48 + 32 + 8), .EXISTS(STAGES - 1)) data (
        .clk(clk), .load(load),
        .d({started[47:32], SHARES_REGISTER && is_direct ? direct : started[31:0], direct,
            mixed_row}),
        .q({late_started, kept_direct, late_mixed_row}));
    aes_ise_stage #(.WIDTH(12), .EXISTS(STAGES - 1)) late_controls (
        .clk(clk), .load(load),
        .d({inverse | ZERO_BYTE & ~is[I_SBOX], imm[1:0], is_direct, is_lone, is[I_SMIXW],
            is[I_MIXCOL], mixes_word, is[I_SBOX] | is[I_SBOXX] | ROW_MIX & is[I_MIXCOL],
            rotates & ~imm[0] | is[I_SBOX4S] | is[I_ISBOX4S] | is[I_SUBWORD],
            rotates & imm[0] | is[I_SBOX4R], is[I_SBOX4] & imm[1]}),
        .q({late_inverse, late_row, late_is_direct, late_is_lone, late_is_smixw, late_is_mixcol,
            late_mixes_word, gives_byte, gives_word, gives_rotated, swaps_halves}));

    wire [31:0] late_direct = SHARES_REGISTER ? late_started[31:0] & {32{late_is_direct}}
                                              : kept_direct;

    // The second stage.

    wire [31:0] mixed_word, mixed_lone, after;
    wire [7:0]  new_byte;

    aes_ise_mix #(.BUILT(BUILT & (MIX_AFTER | (SHARES_MIX ? MIX_OPERAND : 64'd0)))) mix_after (
        .is(is), .is_lone(late_is_lone), .is_smixw(late_is_smixw), .inverse(late_inverse),
        .rs1(rs1), .rs2_low(rs2[15:0]), .substituted(substituted), .row(late_row),
        .tile_sums(tile_sums), .result(mixed_word));

    // The byte that goes into one row of the result.  The one-byte multiplier can put it there.
    localparam HAS_SINGLE = BUILT[I_SBOX] | HAS_LONE;
    localparam HAS_BYTE   = BUILT[I_SBOX] | BUILT[I_SBOXX] | ROW_MIX;

    aes_ise_select #(.WIDTH(8), .EXISTS({ROW_MIX, HAS_SINGLE})) select_byte (
        .chosen({late_is_mixcol, ~late_is_mixcol}), .values({late_mixed_row, substituted[31:24]}),
        .result(new_byte));
    aes_ise_mix_byte mix_byte (
        .x(new_byte), .row(late_row), .mixes(!HAS_BYTE || late_is_lone), .inverse(late_inverse),
        .mixed(mixed_lone));

    wire [31:0] word    = swaps_halves && BUILT[I_SBOX4] ? {substituted[15:0], substituted[31:16]}
                                                         : substituted;
    wire [31:0] rotated = {word[23:0], word[31:24]};

    generate
        for (r = 0; r < 4; r = r + 1) begin : later_rows
            localparam [1:0] ROW = r;
            wire here = late_row == ROW;

            aes_ise_select #(
                .WIDTH(8), .INPUTS(5),
                .EXISTS({HAS_BYTE & ~BYTE_AFTER, BYTE_AFTER, WIDE_AFTER, HAS_WORD, HAS_WORD}),
                .GATED(WIDE_DIRECT || HAS_MERGE && !BYTE_AFTER)
            ) select (
                .chosen({(ZERO_BYTE | gives_byte) & here, gives_byte | late_is_lone,
                         late_is_lone | late_is_smixw
                         | SHARES_MIX & (late_mixes_word | late_is_mixcol & here),
                         gives_word, gives_rotated}),
                .values({new_byte, row_of(mixed_lone, ROW), row_of(mixed_word, ROW),
                         row_of(word, ROW), row_of(rotated, ROW)}),
                .result(after[24 - 8*r +: 8]));
        end
    endgenerate

    assign result = HAS_ADDEND ? after ^ late_direct : after | late_direct;
endmodule
