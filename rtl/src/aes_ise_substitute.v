// The S-boxes that the AES units share: four, one or none, as the units need.
// SPDX-License-Identifier: MIT
module aes_ise_substitute #(
    parameter [63:0] BUILT        = 64'd0,
    parameter        FAST_SBOX    = 0,
    parameter        EARLY_DECODE = 0,
    parameter [0:0]  OWN_SUM      = 1'b0  // tsub does not use tile_sum
) (
    input  wire        clk,
    input  wire        prepare,
    input  wire [63:0] coming_is,
    input  wire        coming_inverse,
    input  wire [63:0] is,
    input  wire [1:0]  column,    // of smixw and subword, and the row of smix and sboxx
    input  wire        inverse,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] rs1_next,
    input  wire [31:0] rs2_next,
    input  wire [31:0] tile_sum,
    input  wire [7:0]  rs1_byte,  // what sbox and aesenc substitute, or else 0
    output wire [47:0] started,   // the four S-boxes' upper bits, and then their bytes

    input  wire [47:0] late_started,
    input  wire        late_inverse,
    output wire [31:0] result     // a single byte's is in row 0
);
    `include "aes_ise_slots.vh"
    `include "aes_ise_rows.vh"

    localparam HAS_SINGLE = BUILT[I_SBOX] | BUILT[I_AESENC] | BUILT[I_SMIX];
    localparam HAS_WORD   = BUILT[I_SBOX4] | BUILT[I_SBOX4S] | BUILT[I_SMIXW] | BUILT[I_TSUB];

    // The second stage gets little of the S-box if MixColumns follows it, and most of it if nothing
    // does, which saves flip-flops.
    localparam CUT = BUILT[I_AESENC] | BUILT[I_SMIX] | BUILT[I_SMIXW] ? 2 : HAS_WORD ? 1 : 0;

    localparam [63:0] SUBSTITUTE = 64'd1 << I_SBOX | 64'd1 << I_SBOX4 | 64'd1 << I_SBOX4S
        | 64'd1 << I_ISBOX4S | 64'd1 << I_SBOX4R | 64'd1 << I_AESENC | 64'd1 << I_AESDEC
        | 64'd1 << I_SMIX | 64'd1 << I_SBOXX | 64'd1 << I_SMIXW | 64'd1 << I_SUBWORD
        | 64'd1 << I_KSFW | 64'd1 << I_TSUB;

    wire forwards, backwards;

    aes_ise_stage #(.WIDTH(2), .EXISTS(EARLY_DECODE)) controls (
        .clk(clk), .load(prepare), .q({forwards, backwards}),
        .d({~coming_inverse, coming_inverse} & {2{|(coming_is & SUBSTITUTE)}}));

    wire takes_blend = is[I_SBOX4S] | is[I_ISBOX4S] | is[I_SBOX4R];
    wire takes_state = is[I_SMIXW] | is[I_SUBWORD] | is[I_KSFW];
    wire unused = &is;

    wire [31:0] blended = {rs1[31:24], rs2[23:16], rs1[15:8], rs2[7:0]};
    wire [7:0]  single  = rs1_byte | row_if(is[I_SMIX] | is[I_SBOXX], rs2, column);
    wire [31:0] word;

    // tile_sum comes through multiplexers, for which only the smallest form has time.  If the two
    // gates here had one enable, synthesis would add the operands first, and so in every cycle.
    wire [31:0] own_sum = (rs1 | {32{~is[I_TSUB]}}) ^ (rs2 | {32{~is[I_TSUB] & ~is[I_TPACK]}});
    wire [31:0] keyed   = OWN_SUM ? own_sum : tile_sum;

    // The fast S-box keeps its operand out by itself.
    aes_ise_select #(
        .INPUTS(3), .EXISTS({BUILT[I_SBOX4], BUILT[I_SBOX4S], BUILT[I_TSUB]}),
        .GATED(FAST_SBOX == 0 || HAS_SINGLE || BUILT[I_SMIXW])
    ) select_word (
        .chosen({is[I_SBOX4], takes_blend, is[I_TSUB]}), .values({rs1, blended, keyed}),
        .result(word));

    genvar r;
    generate
        for (r = 0; r < 4; r = r + 1) begin : rows
            localparam [1:0] ROW = r;
            localparam       AT  = 3 - r;

            // ksfw's operand is also column 2 of smixw's state.
            wire [1:0]  source = is[I_KSFW] ? 2'd2 : inverse ? column - ROW : column + ROW;
            wire [31:0] state  = {row_of(rs1, ROW), row_of(rs1_next, ROW), row_of(rs2, ROW),
                                  row_of(rs2_next, ROW)};
            wire [7:0]  x      = row_of(word, ROW) | row_if(takes_state, state, source)
                               | (r == 0 ? single : 8'd0);
            wire [11:0] half;
            wire [11:0] late_half = {late_started[32 + 4*AT +: 4], late_started[8*AT +: 8]};

            assign {started[32 + 4*AT +: 4], started[8*AT +: 8]} = half;

            if (HAS_WORD || HAS_SINGLE && r == 0) begin : built
                aes_ise_sbox #(.FAST(FAST_SBOX), .CUT(CUT)) sbox (
                    .x(x), .forwards(forwards), .backwards(backwards), .half(half),
                    .late_half(late_half), .late_inverse(late_inverse),
                    .result(result[8*AT +: 8]));
            end else begin : absent
                wire unused_row = &{x, forwards, backwards, late_half, late_inverse};

                assign half              = 12'd0;
                assign result[8*AT +: 8] = 8'd0;
            end
        end
    endgenerate
endmodule
