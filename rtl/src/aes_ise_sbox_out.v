// From the tower field back to a byte, with the forward S-box's affine step.
// SPDX-License-Identifier: MIT
module aes_ise_sbox_out (
    input  wire [7:0] x,
    input  wire       inverse,
    output reg  [7:0] result
);
    // sNN is the sum of the bits of x that the mask NN selects.
    // None is more than three gates deep.
    reg s82, s22, s24, s44, s18, s41, s88, s45, sc6, s1a, sc1;
    reg s59, saa, s34, s23, sde, sd9, s7b, sf2, sbc, s17;

    always @* begin
        s82 = x[1] ^ x[7];
        s22 = x[1] ^ x[5];
        s24 = x[2] ^ x[5];
        s44 = x[2] ^ x[6];
        s18 = x[3] ^ x[4];
        s41 = x[0] ^ x[6];
        s88 = x[3] ^ x[7];
        s45 = x[0] ^ s44;
        sc6 = s44 ^ s82;
        s1a = x[1] ^ s18;
        sc1 = x[7] ^ s41;
        s59 = s18 ^ s41;
        saa = s22 ^ s88;
        s34 = x[4] ^ s24;
        s23 = x[0] ^ s22;
        sde = s18 ^ sc6;
        sd9 = x[7] ^ s59;
        s7b = s22 ^ s59;
        sf2 = s34 ^ sc6;
        sbc = s34 ^ s88;
        s17 = s23 ^ s34;

        result = inverse ? {sde, s1a, saa, sf2, s45, sc6, s59, x[5]}
                         : {sd9, sc1, s82, x[3], s24, s7b, s17, sbc} ^ 8'h63;
    end
endmodule
