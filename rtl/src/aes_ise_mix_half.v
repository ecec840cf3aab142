// Rows r and r + 2 of MixColumns or its inverse.  SPDX-License-Identifier: MIT
//
// Call the column's bytes a, b, c and d, from row r on.  Users of this module pass sums of them,
// since each has its own cheapest way to make those.  With w = a + c + 2 (a + b + c + d), row r is
// 2 (a + b) + b + c + d, the inverse adds 4 w to that, and row r + 2 is row r plus w.
module aes_ise_mix_half (
    input  wire [7:0] a,
    input  wire [7:0] a_b,
    input  wire [7:0] a_c,
    input  wire [7:0] a_b_c_d,
    input  wire       inverse,
    output wire [7:0] near,
    output wire [7:0] far
);
    `include "aes_ise_rows.vh"

    wire [7:0] w = a_c ^ doubled(a_b_c_d);

    assign near = doubled(a_b ^ doubled(w & {8{inverse}})) ^ (a ^ a_b_c_d);
    assign far  = near ^ w;
endmodule
