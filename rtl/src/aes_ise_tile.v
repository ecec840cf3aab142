// The tile unit's operand network.  Its S-boxes and multiplier are aes_ise_aes's.
// SPDX-License-Identifier: MIT
//
// After ShiftRows, two tiles hold two columns: rs1 has their even rows and rs2 their odd rows.
// tmix gives each column to one half of the multiplier.  tsub borrows the first level of its sums,
// and tpack and tcol its exchange of rs2's bytes.
module aes_ise_tile (
    input  wire        is_tpack,
    input  wire        is_tsub,
    input  wire        is_tmix,
    input  wire        is_tcol,
    input  wire [2:0]  imm,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    output wire [63:0] mix_sums,  // the inputs of two aes_ise_mix_half
    output wire [31:0] sum,       // rs1 ^ rs2, for tsub
    output wire [31:0] gathered   // the result of tpack and tcol
);
    // Whether the left column takes the second byte of each half of rs2, or the right one does.
    wire by_shift      = imm[2] ^ imm[0] ^ (is_tcol & imm[1]);
    wire crossed       = is_tpack ? imm[0] : (is_tmix | is_tcol) & by_shift;
    wire crossed_below = crossed ^ is_tpack;
    wire odd_rows      = is_tmix & imm[1];

    // A multiplexer that lets neither byte in unless it is wanted, so that the rest stays still.
    function [7:0] pick(input wanted, input first, input [7:0] one, input [7:0] other);
        pick = one & {8{wanted & first}} | other & {8{wanted & ~first}};
    endfunction

    wire sums    = is_tmix | is_tsub;
    wire gathers = is_tpack | is_tcol;

    wire [7:0] left_1  = pick(sums | gathers, crossed, rs2[23:16], rs2[31:24]);
    wire [7:0] right_1 = pick(sums, crossed, rs2[31:24], rs2[23:16]);
    wire [7:0] left_3  = pick(sums | gathers, crossed_below, rs2[15:8], rs2[7:0]);
    wire [7:0] right_3 = pick(sums, crossed_below, rs2[7:0], rs2[15:8]);

    // The even row that is next to row 1 in the pair (p, p + 1), and the one next to row 3.
    wire [7:0] left_by_1  = pick(sums, odd_rows, rs1[7:0], rs1[31:24]);
    wire [7:0] left_by_3  = pick(sums, odd_rows, rs1[31:24], rs1[7:0]);
    wire [7:0] right_by_1 = pick(sums, odd_rows, rs1[15:8], rs1[23:16]);
    wire [7:0] right_by_3 = pick(sums, odd_rows, rs1[23:16], rs1[15:8]);

    assign sum = {left_by_1 ^ left_1, right_by_1 ^ right_1,
                  right_by_3 ^ right_3, left_by_3 ^ left_3};

    // Rows p and p + 2.
    wire [7:0] left_near  = odd_rows ? left_1 : left_by_1;
    wire [7:0] left_far   = odd_rows ? left_3 : left_by_3;
    wire [7:0] right_near = odd_rows ? right_1 : right_by_1;
    wire [7:0] right_far  = odd_rows ? right_3 : right_by_3;

    assign mix_sums = {left_near, sum[31:24], left_near ^ left_far, sum[31:24] ^ sum[7:0],
                       right_near, sum[23:16], right_near ^ right_far, sum[23:16] ^ sum[15:8]};

    wire second_in_row_0 = is_tpack ? imm[0] : imm[1];
    wire second_in_row_2 = is_tpack ? imm[0] : ~imm[1];

    assign gathered = {pick(gathers, second_in_row_0, rs1[23:16], rs1[31:24]), left_1,
                       pick(gathers, second_in_row_2, rs1[7:0], rs1[15:8]), left_3};
endmodule
