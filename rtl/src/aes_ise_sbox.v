// The AES S-box and its inverse, around one field inversion.  SPDX-License-Identifier: MIT
module aes_ise_sbox (
    input  wire [7:0] x,
    input  wire       inverse,
    output wire [7:0] result
);
    wire [7:0] element, inverted;

    aes_ise_sbox_in       enter  (.x(x), .inverse(inverse), .element(element));
    aes_ise_gf256_inverse invert (.x(element), .inverse(inverted));
    aes_ise_sbox_out      leave  (.x(inverted), .inverse(inverse), .result(result));
endmodule
