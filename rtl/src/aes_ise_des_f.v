// DES's function f (FIPS 46-3).  SPDX-License-Identifier: MIT
module aes_ise_des_f (
    input  wire [31:0] right,
    input  wire [47:0] round_key,
    output wire [31:0] result
);
    // A line is a box, and a number one of its rows: sixteen digits, column 0 first.
    localparam [8*256-1:0] BOXES = {
        64'he4d12fb83a6c5907, 64'h0f74e2d1a6cb9538, 64'h41e8d62bfc973a50, 64'hfc8249175b3ea06d,
        64'hf18e6b34972dc05a, 64'h3d47f28ec01a69b5, 64'h0e7ba4d158c6932f, 64'hd8a13f42b67c05e9,
        64'ha09e63f51dc7b428, 64'hd709346a285ecbf1, 64'hd6498f30b12c5ae7, 64'h1ad069874fe3b52c,
        64'h7de3069a1285bc4f, 64'hd8b56f03472c1ae9, 64'ha690cb7df13e5284, 64'h3f06a1d8945bc72e,
        64'h2c417ab6853fd0e9, 64'heb2c47d150fa3986, 64'h421bad78f9c5630e, 64'hb8c71e2d6f09a453,
        64'hc1af92680d34e75b, 64'haf427c9561de0b38, 64'h9ef528c3704a1db6, 64'h432c95fabe17608d,
        64'h4b2ef08d3c975a61, 64'hd0b7491ae35c2f86, 64'h14bdc37eaf680592, 64'h6bd814a7950fe23c,
        64'hd2846fb1a93e50c7, 64'h1fd8a374c56b0e92, 64'h7b419ce206adf358, 64'h21e74a8dfc90356b
    };

    // The standard numbers bits from 1 at the most significant.
    localparam [32*8-1:0] P = {
        8'd16, 8'd7, 8'd20, 8'd21, 8'd29, 8'd12, 8'd28, 8'd17,
        8'd1, 8'd15, 8'd23, 8'd26, 8'd5, 8'd18, 8'd31, 8'd10,
        8'd2, 8'd8, 8'd24, 8'd14, 8'd32, 8'd27, 8'd3, 8'd9,
        8'd19, 8'd13, 8'd30, 8'd6, 8'd22, 8'd11, 8'd4, 8'd25
    };

    // With the end bits wrapped round, E is eight windows of six bits, four apart.
    wire [33:0] wrapped = {right[0], right, right[31]};
    wire [31:0] digits;

    genvar i;
    generate
        for (i = 0; i < 8; i = i + 1) begin : boxes
            wire [255:0] box = BOXES[256*i +: 256];
            wire [5:0]   six = wrapped[4*i +: 6] ^ round_key[6*i +: 6];

            assign digits[4*i +: 4] = box[{~six[5], ~six[0], ~six[4:1], 2'b00} +: 4];
        end
        for (i = 0; i < 32; i = i + 1) begin : permutation
            assign result[i] = digits[32 - P[8*i +: 8]];
        end
    endgenerate
endmodule
