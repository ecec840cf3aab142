// The S-boxes that the AES units share: four, one or none, as the units need.
// SPDX-License-Identifier: MIT
module aes_ise_substitute #(
    parameter [63:0] BUILT = 64'd0
) (
    input  wire [63:0] is,
    input  wire [1:0]  column,  // of smixw and subword
    input  wire        inverse,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    input  wire [31:0] rs1_next,
    input  wire [31:0] rs2_next,
    input  wire [31:0] tile_sum,
    input  wire [7:0]  single,  // what sbox, aesenc and smix substitute; the answer is in row 0
    output wire [31:0] result
);
    `include "aes_ise_slots.vh"
    `include "aes_ise_rows.vh"

    localparam       HAS_SINGLE = BUILT[I_SBOX] | BUILT[I_AESENC] | BUILT[I_SMIX];
    localparam [3:0] HAS_WORD   = {BUILT[I_SBOX4], BUILT[I_SBOX4S], BUILT[I_SMIXW], BUILT[I_TSUB]};

    wire takes_single = is[I_SBOX] | is[I_AESENC] | is[I_AESDEC] | is[I_SMIX] | is[I_SBOXX];
    wire [3:0] takes_word = {is[I_SBOX4], is[I_SBOX4S] | is[I_ISBOX4S] | is[I_SBOX4R],
                             is[I_SMIXW] | is[I_SUBWORD] | is[I_KSFW], is[I_TSUB]};

    wire [31:0] blended = {rs1[31:24], rs2[23:16], rs1[15:8], rs2[7:0]};

    genvar r;
    generate
        for (r = 0; r < 4; r = r + 1) begin : rows
            localparam [1:0] ROW = r;
            localparam [4:0] EXISTS = {HAS_SINGLE && r == 0, HAS_WORD};

            // ksfw's operand is also column 2 of smixw's state.
            wire [1:0] source = is[I_KSFW] ? 2'd2 : inverse ? column - ROW : column + ROW;
            wire [7:0] of_state = row_of({row_of(rs1, ROW), row_of(rs1_next, ROW),
                                          row_of(rs2, ROW), row_of(rs2_next, ROW)}, source);
            wire [7:0] x;

            aes_ise_select #(.WIDTH(8), .INPUTS(5), .EXISTS(EXISTS)) select (
                .chosen({takes_single, takes_word}),
                .values({single, row_of(rs1, ROW), row_of(blended, ROW), of_state,
                         row_of(tile_sum, ROW)}),
                .result(x));

            if (EXISTS != 0) begin : built
                aes_ise_sbox sbox (.x(x), .inverse(inverse), .result(result[24 - 8*r +: 8]));
            end else begin : absent
                assign result[24 - 8*r +: 8] = x;
            end
        end
    endgenerate
endmodule
