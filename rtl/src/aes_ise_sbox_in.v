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
    // None is more than three gates deep.
    reg sc0, s82, s03, s84, s90, s18, s28, s21, s24, s1b;
    reg s19, saa, se1, s5b, s59, s1d, sab, s4b, s3f;

    always @* begin
        sc0 = x[6] ^ x[7];
        s82 = x[1] ^ x[7];
        s03 = x[0] ^ x[1];
        s84 = x[2] ^ x[7];
        s90 = x[4] ^ x[7];
        s18 = x[3] ^ x[4];
        s28 = x[3] ^ x[5];
        s21 = x[0] ^ x[5];
        s24 = x[2] ^ x[5];
        s1b = s03 ^ s18;
        s19 = x[0] ^ s18;
        saa = s28 ^ s82;
        se1 = s21 ^ sc0;
        s5b = x[6] ^ s1b;
        s59 = x[6] ^ s19;
        s1d = x[2] ^ s19;
        sab = x[0] ^ saa;
        s4b = saa ^ se1;
        s3f = s1b ^ s24;

        element = inverse ? {saa, sab, s84, s59, s1b, s4b, s18, sc0} ^ OFFSET
                          : {saa, s5b, s3f, s1d, s82, se1, s90, s84};
    end
endmodule
