// The AES S-box and its inverse in few levels of logic.  SPDX-License-Identifier: MIT
//
// The inverse of u is u^16 over the norm u^17, which lies in GF(2^4).  Each bit of the norm is a
// sum of four products of sums of the input.  The result is linear in u^16, so while the norm is
// made and inverted, four bytes are prepared, and the four bits of the inverted norm choose which
// of them to add.  The changes of basis and the affine step thus cost no time.  A search over the
// bases of GF(2^4) found these sums to need the fewest XOR gates.
module aes_ise_sbox_fast (
    input  wire [7:0] x,
    input  wire       forwards,   // with neither of these two, nothing switches
    input  wire       backwards,
    output wire [7:0] result
);
    // The norm and the four bytes.  sNN is the sum of the bits of u that the mask NN selects.
    function [35:0] forward(input [7:0] u);
        reg s41, s22, s42, s84, s28, s48, s0c, s30, s11, s12, s45, s4c, s0e, s70, s95, s90, sd0,
            s88, s13, s1c, s26, s32, s46, sa5, sb8, sd8, s78, se8, s69, s72, s97, s1f, sa7, scd,
            sda, sdc, s6e, sf8, sf6, s7d;
        begin
            s41 = u[6] ^ u[0];  s22 = u[5] ^ u[1];  s42 = u[6] ^ u[1];  s84 = u[2] ^ u[7];
            s28 = u[3] ^ u[5];  s48 = u[6] ^ u[3];  s0c = u[3] ^ u[2];  s30 = u[4] ^ u[5];
            s11 = u[4] ^ u[0];  s12 = u[4] ^ u[1];  s45 = u[2] ^ s41;   s4c = s0c ^ u[6];
            s0e = s0c ^ u[1];   s70 = u[6] ^ s30;   s95 = s11 ^ s84;    s90 = u[4] ^ u[7];
            sd0 = s90 ^ u[6];   s88 = u[3] ^ u[7];  s13 = u[0] ^ s12;   s1c = s12 ^ s0e;
            s26 = s22 ^ u[2];   s32 = s70 ^ s42;    s46 = s0e ^ s48;    sa5 = s95 ^ s30;
            sb8 = s28 ^ s90;    sd8 = s90 ^ s48;    s78 = s30 ^ s48;    se8 = sd8 ^ s30;
            s69 = s28 ^ s41;    s72 = s42 ^ s30;    s97 = s84 ^ s13;    s1f = s97 ^ s88;
            sa7 = s32 ^ s95;    scd = s88 ^ s45;    sda = s32 ^ se8;    sdc = sd0 ^ s0c;
            s6e = s4c ^ s22;    sf8 = s28 ^ sd0;    sf6 = s84 ^ s72;    s7d = s13 ^ s6e;
            forward = {
                ((u[4] | u[5]) ^ (s22 & s42)) ^ ((u[0] | sd0) ^ (s0e | s84)),
                ((~u[2] & u[7]) ^ (s0c & ~s41)) ^ ((s22 | s28) ^ (s12 & sd0)),
                ((~u[1] & u[3]) ^ (u[4] & ~s22)) ^ ((~s4c & u[7]) ^ (s70 | s95)),
                ((u[3] & ~u[4]) ^ (s48 | u[7])) ^ ((s11 | s30) ^ (s42 | s45)),
                sb8, s0c, sf8, s22, sd8, sa7, scd, s78,
                s69, sdc, s1c, s46, s26, u[7], s97, sf6,
                se8, s72, s45, s88, s13, sda, s30, s1f,
                s6e, s0e, sa5, s95, u[6], scd, s7d, s32};
        end
    endfunction

    function [35:0] backward(input [7:0] u);
        reg sa0, s21, s05, s06, s09, s30, s46, s34, s27, s48, sc8, s58, s03, s83, s4b, s82, s90,
            s31, s95, s99, s1b, s36, sca, s69, s71, s9d, scb, scd, sf8, s7c, sbe, sde, seb, s44,
            s1c, s64, se4, sf7;
        begin
            sa0 = u[5] ^ u[7];  s21 = u[0] ^ u[5];  s05 = u[0] ^ u[2];  s06 = u[1] ^ u[2];
            s09 = u[0] ^ u[3];  s30 = u[4] ^ u[5];  s46 = s06 ^ u[6];   s34 = s30 ^ u[2];
            s27 = s21 ^ s06;    s48 = u[3] ^ u[6];  sc8 = u[7] ^ s48;   s58 = s48 ^ u[4];
            s03 = u[1] ^ u[0];  s83 = s03 ^ u[7];   s4b = s03 ^ s48;    s82 = u[7] ^ u[1];
            s90 = u[7] ^ u[4];  s31 = s34 ^ s05;    s95 = s05 ^ s90;    s99 = s90 ^ s09;
            s1b = s99 ^ s82;    s36 = s30 ^ s06;    sca = s48 ^ s82;    s69 = s48 ^ s21;
            s71 = u[6] ^ s31;   s9d = u[3] ^ s95;   scb = s03 ^ sc8;    scd = s58 ^ s95;
            sf8 = sa0 ^ s58;    s7c = s34 ^ s48;    sbe = s99 ^ s27;    sde = s4b ^ s95;
            seb = s82 ^ s69;    s44 = u[2] ^ u[6];  s1c = s44 ^ s58;    s64 = s44 ^ u[5];
            se4 = sa0 ^ s44;    sf7 = seb ^ s1c;
            backward = {
                ((~u[1] & u[7]) ^ (s21 | u[6])) ^ ((u[3] & ~s30) ^ (s06 & ~s4b)),
                ((u[2] | u[6]) ^ (u[4] & ~sa0)) ^ ((s05 & s83) ^ (s21 & ~sc8)),
                ((~u[5] & u[6]) ^ (~u[1] & s09)) ^ ((u[4] | s46) ^ (s27 & ~u[7])),
                ((u[0] & ~u[7]) ^ (s06 & ~u[3])) ^ ((u[5] & ~s83) ^ (s34 | s58)),
                s27, s82, s99, s9d, sde, u[5], sf7, s48,
                u[2], s64, s7c, s69, s83, sca, sbe, s1b,
                u[1], s46, scd, scb, seb, s1c, s71, s90,
                s36, u[3], sc8, sf8, se4, s95, s31, s4b};
        end
    endfunction

    function [3:0] inverted(input [3:0] n);
        inverted = {
            n[0] & n[2] | n[0] & n[3] | ~n[1] & ~n[2] & n[3] | n[1] & n[2] & n[3],
            ~n[0] & n[2] | n[0] & n[1] & ~n[3] | ~n[1] & ~n[2] & n[3],
            ~n[0] & n[3] | n[1] & n[3] | n[0] & ~n[2] & ~n[3],
            ~n[0] & n[1] | n[1] & n[2] | n[2] & n[3]};
    endfunction

    // The direction that is not wanted gets 0, and gives 0.
    wire [35:0] parts  = forward(x & {8{forwards}}) | backward((x ^ 8'h63) & {8{backwards}});
    wire [3:0]  chosen = inverted(parts[35:32]);
    wire [31:0] terms  = parts[31:0]
                       & {{8{chosen[3]}}, {8{chosen[2]}}, {8{chosen[1]}}, {8{chosen[0]}}};

    assign result = (terms[31:24] ^ terms[23:16]) ^ (terms[15:8] ^ terms[7:0])
                  ^ 8'h63 & {8{forwards}};
endmodule
