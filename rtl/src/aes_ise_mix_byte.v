// MixColumns or its inverse of a column with one byte in it, for aesenc and smix without a wider
// multiplier.  SPDX-License-Identifier: MIT
module aes_ise_mix_byte (
    input  wire [7:0]  x,
    input  wire [1:0]  row,
    input  wire        mixes,  // otherwise the result is that column itself
    input  wire        inverse,
    output wire [31:0] mixed
);
    `include "aes_ise_rows.vh"

    // From that row on, the multiples are 2, 1, 1, 3, or with the terms in 4 and 8, 14, 9, 13, 11.
    wire [7:0] x2 = doubled(x);
    wire [7:0] x4 = doubled(doubled(x & {8{inverse}}));
    wire [7:0] x8 = doubled(x4);

    // Two rows share each of these.
    wire [7:0] other = x ^ x8;
    wire [7:0] same  = other ^ x4;
    wire [7:0] even  = same & {8{mixes & ~row[0]}} | other & {8{mixes & row[0]}};
    wire [7:0] odd   = same & {8{mixes & row[0]}} | other & {8{mixes & ~row[0]}};

    wire [7:0] first = x ^ x2 & {8{mixes}};

    genvar r;
    generate
        for (r = 0; r < 4; r = r + 1) begin : rows
            localparam [1:0] ROW = r;
            wire [1:0] place = ROW - row;

            assign mixed[24 - 8*r +: 8] = (ROW[0] ? odd : even)
                                        ^ (first & {8{place == 0}} | x2 & {8{mixes && place == 3}});
        end
    endgenerate
endmodule
