// From the tower field back to a byte, with the forward S-box's affine step.
// SPDX-License-Identifier: MIT
module aes_ise_sbox_out (
    input  wire [7:0] x,
    input  wire       inverse,
    output wire [7:0] result
);
    // sNN is the sum of the bits of x that the mask NN selects.
    wire s24 = x[2] ^ x[5];
    wire s82 = x[1] ^ x[7];
    wire s18 = x[3] ^ x[4];
    wire s1a = x[1] ^ s18;
    wire s41 = x[0] ^ x[6];
    wire sc1 = x[7] ^ s41;
    wire sd9 = s18 ^ sc1;
    wire s59 = s18 ^ s41;
    wire s45 = x[2] ^ s41;
    wire sa2 = x[5] ^ s82;
    wire s7b = sd9 ^ sa2;
    wire saa = x[3] ^ sa2;
    wire se2 = x[6] ^ sa2;
    wire sc6 = s24 ^ se2;
    wire sf2 = x[4] ^ se2;
    wire sde = s18 ^ sc6;
    wire sbd = s7b ^ sc6;
    wire sbc = x[0] ^ sbd;
    wire s17 = saa ^ sbd;

    assign result = inverse ? {sde, s1a, saa, sf2, s45, sc6, s59, x[5]}
                            : {sd9, sc1, s82, x[3], s24, s7b, s17, sbc} ^ 8'h63;
endmodule
