// MixColumns or its inverse of a column with one byte in it, for aesenc and smix without a wider
// multiplier.  SPDX-License-Identifier: MIT
module aes_ise_mix_byte (
    input  wire [7:0]  x,
    input  wire [1:0]  row,
    input  wire        inverse,
    output wire [31:0] mixed
);
    `include "aes_ise_rows.vh"

    // The multiples are 2, 1, 1, 3, or with these two terms 14, 9, 13, 11.
    wire [7:0] x2 = doubled(x);
    wire [7:0] x4 = doubled(x2 & {8{inverse}});
    wire [7:0] x8 = doubled(x4);

    wire [7:0] second = x ^ x8;
    wire [7:0] third  = second ^ x4;
    wire [7:0] fourth = second ^ x2;
    wire [7:0] first  = third ^ x ^ x2;

    wire [31:0] by_one = row[0] ? {fourth, first, second, third} : {first, second, third, fourth};

    assign mixed = row[1] ? {by_one[15:0], by_one[31:16]} : by_one;
endmodule
