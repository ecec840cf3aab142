// The desperm unit: half of DES's initial permutation or of its inverse.
// SPDX-License-Identifier: MIT
module aes_ise_desperm (
    input  wire [3:0]  chosen,  // desipl, desipr, desfpl, desfpr
    input  wire [63:0] block,
    output wire [31:0] result
);
    wire [63:0] forward, backward;

    genvar i;
    generate
        for (i = 0; i < 64; i = i + 1) begin : bits
            // Each byte of the result takes one bit from every byte, the last byte first.
            localparam FROM = 8 * (i % 8) + 6 - 2 * (i / 8 % 4) + i / 32;

            assign forward[63 - i] = block[FROM];
            assign backward[FROM]  = block[63 - i];
        end
    endgenerate

    aes_ise_select #(.INPUTS(4)) select (
        .chosen(chosen), .values({forward, backward}), .result(result));
endmodule
