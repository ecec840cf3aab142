// The AES S-box and its inverse, in two parts that a register may come between.
// SPDX-License-Identifier: MIT
module aes_ise_sbox #(
    parameter FAST = 0,
    parameter CUT  = 1  // of the small one, as in aes_ise_gf256_inverse
) (
    input  wire [7:0]  x,
    input  wire        forwards,
    input  wire        backwards,
    output wire [11:0] half,

    input  wire [11:0] late_half,
    input  wire        late_inverse,
    output wire [7:0]  result
);
    generate
        if (FAST != 0) begin : shallow
            wire unused = &{late_half[11:8], late_inverse};

            aes_ise_sbox_fast whole (
                .x(x), .forwards(forwards), .backwards(backwards), .result(half[7:0]));
            assign half[11:8] = 4'd0;
            assign result     = late_half[7:0];
        end else begin : compact
            wire [7:0] inverted;
            wire       unused = forwards;

            aes_ise_sbox_in enter (.x(x), .inverse(backwards), .element(half[7:0]));
            aes_ise_gf256_inverse #(.CUT(CUT)) invert (
                .x(half[7:0]), .half(half[11:8]), .late_x(late_half[7:0]),
                .late_half(late_half[11:8]), .inverse(inverted));
            aes_ise_sbox_out leave (.x(inverted), .inverse(late_inverse), .result(result));
        end
    endgenerate
endmodule
