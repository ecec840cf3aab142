// From the tower field back to a byte, with the forward S-box's affine step.
// SPDX-License-Identifier: MIT
module aes_ise_sbox_out (
    input  wire [7:0] x,
    input  wire       inverse,
    output reg  [7:0] result
);
    // sNN is the sum of the bits of x that the mask NN selects.
    reg s24, s82, s18, s1a, s41, sc1, sd9, s59, s45, sa2;
    reg s7b, saa, se2, sc6, sf2, sde, sbd, sbc, s17;

    always @* begin
        s24 = x[2] ^ x[5];
        s82 = x[1] ^ x[7];
        s18 = x[3] ^ x[4];
        s1a = x[1] ^ s18;
        s41 = x[0] ^ x[6];
        sc1 = x[7] ^ s41;
        sd9 = s18 ^ sc1;
        s59 = s18 ^ s41;
        s45 = x[2] ^ s41;
        sa2 = x[5] ^ s82;
        s7b = sd9 ^ sa2;
        saa = x[3] ^ sa2;
        se2 = x[6] ^ sa2;
        sc6 = s24 ^ se2;
        sf2 = x[4] ^ se2;
        sde = s18 ^ sc6;
        sbd = s7b ^ sc6;
        sbc = x[0] ^ sbd;
        s17 = saa ^ sbd;

        result = inverse ? {sde, s1a, saa, sf2, s45, sc6, s59, x[5]}
                         : {sd9, sc1, s82, x[3], s24, s7b, s17, sbc} ^ 8'h63;
    end
endmodule
