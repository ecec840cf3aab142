// From a byte to the tower field of aes_ise_gf256_inverse.  SPDX-License-Identifier: MIT
//
// The change of basis takes AES's generator to 0x53 and multiplies by 0x74, which aes_ise_sbox_out
// undoes.  A search over all such pairs found the fewest XOR gates there.  For the inverse S-box,
// the inverse of the affine step comes first.
module aes_ise_sbox_in (
    input  wire [7:0] x,
    input  wire       inverse,
    output reg  [7:0] element
);
    // The affine step's constant, 0x63, in the tower field.
    localparam [7:0] OFFSET = 8'h45;

    // sNN is the sum of the bits of x that the mask NN selects.
    reg s84, s90, s82, sc0, s18, s19, s1d, s1b, s5b, s4b;
    reg s59, s3b, s3f, sab, saa, se1;

    always @* begin
        s84 = x[2] ^ x[7];
        s90 = x[4] ^ x[7];
        s82 = x[1] ^ x[7];
        sc0 = x[6] ^ x[7];
        s18 = x[3] ^ x[4];
        s19 = x[0] ^ s18;
        s1d = x[2] ^ s19;
        s1b = x[1] ^ s19;
        s5b = x[6] ^ s1b;
        s4b = x[4] ^ s5b;
        s59 = x[6] ^ s19;
        s3b = x[5] ^ s1b;
        s3f = x[2] ^ s3b;
        sab = s90 ^ s3b;
        saa = x[0] ^ sab;
        se1 = s4b ^ saa;

        element = inverse ? {saa, sab, s84, s59, s1b, s4b, s18, sc0} ^ OFFSET
                          : {saa, s5b, s3f, s1d, s82, se1, s90, s84};
    end
endmodule
