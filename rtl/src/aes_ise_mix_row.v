// One row of MixColumns or its inverse, for mixcol without a wider multiplier.
// SPDX-License-Identifier: MIT
module aes_ise_mix_row (
    input  wire [31:0] column,
    input  wire [1:0]  row,
    input  wire        inverse,
    output wire [7:0]  chosen,  // the column's byte in that row, which sbox needs too
    output wire [7:0]  mixed
);
    // A row and the next are one even and one odd row, so their sum needs no rotation.
    wire [7:0] even = ^row ? column[15:8] : column[31:24];
    wire [7:0] odd  = row[1] ? column[7:0] : column[23:16];

    wire [7:0] even_sum = column[31:24] ^ column[15:8];
    wire [7:0] odd_sum  = column[23:16] ^ column[7:0];
    wire [7:0] unused_far;

    assign chosen = row[0] ? odd : even;

    aes_ise_mix_half half (
        .a(chosen), .a_b(even ^ odd), .a_c(row[0] ? odd_sum : even_sum),
        .a_b_c_d(even_sum ^ odd_sum), .inverse(inverse), .near(mixed), .far(unused_far));
endmodule
