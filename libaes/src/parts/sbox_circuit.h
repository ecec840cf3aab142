/* The S-box as logic gates on eight bit planes.  SPDX-License-Identifier: MIT

   The circuit is Boyar and Peralta's, of 115 gates ("A new combinational logic minimization
   technique with applications to cryptology", 2010).  The order keeps few values alive at once. */
#ifndef LIBAES_SBOX_CIRCUIT_H
#define LIBAES_SBOX_CIRCUIT_H

#include "unroll.h"
#include "words.h"

/* Plane N holds bit N of each byte. */
INLINE void sbox_circuit(uint32_t plane[8])
{
    uint32_t x0 = plane[0], x1 = plane[1], x2 = plane[2], x3 = plane[3];
    uint32_t x4 = plane[4], x5 = plane[5], x6 = plane[6], x7 = plane[7];
    uint32_t g0 = x7 ^ x1, g1 = x6 ^ x5, g2 = x4 ^ x2, g3 = x7 ^ x2;
    uint32_t g4 = g0 ^ g2, g5 = x3 ^ g4, g6 = g5 ^ x2, g7 = g5 ^ x6;
    uint32_t g8 = g1 ^ x0, g9 = g8 ^ x4, g10 = x7 ^ x4, g11 = g4 & g6;
    uint32_t g12 = g9 & x0, g13 = g8 ^ x1, g14 = g6 ^ x0, g15 = g12 ^ g11;
    uint32_t g16 = g13 ^ g3, g17 = g16 & g14, g18 = g17 ^ g11, g19 = g7 ^ g10;
    uint32_t g20 = g1 ^ g19, g21 = g6 ^ g1, g22 = g8 ^ x7, g23 = x7 ^ g20;
    uint32_t g24 = g13 & g8, g25 = g0 & g20, g26 = g24 ^ g25, g27 = x0 ^ g19;
    uint32_t g28 = g22 & g27, g29 = g28 ^ g25, g30 = g21 ^ g19, g31 = g2 & g30;
    uint32_t g32 = g10 & g19, g33 = g31 ^ g32, g34 = g26 ^ g33, g35 = g18 ^ g33;
    uint32_t g36 = g35 ^ g7, g37 = g3 & g21, g38 = g37 ^ g32, g39 = g29 ^ g38;
    uint32_t g40 = g39 ^ g23, g41 = g15 ^ g38, g42 = g21 ^ g3, g43 = g41 ^ g42;
    uint32_t g44 = g0 ^ g20, g45 = g34 ^ g44, g46 = g36 ^ g43, g47 = g36 & g45;
    uint32_t g48 = g43 ^ g47, g49 = g40 ^ g47, g50 = g46 & g49, g51 = g50 ^ g43;
    uint32_t g52 = g45 ^ g40, g53 = g48 & g52, g54 = g53 ^ g40, g55 = g45 ^ g54;
    uint32_t g56 = g49 ^ g54, g57 = g40 & g56, g58 = g57 ^ g55, g59 = g49 ^ g57;
    uint32_t g60 = g51 & g59, g61 = g46 ^ g60, g62 = g54 ^ g58, g63 = g62 & g6;
    uint32_t g64 = g62 & g4, g65 = g54 & g9, g66 = g58 & g16, g67 = g66 ^ g65;
    uint32_t g68 = g64 ^ g66, g69 = g51 & g22, g70 = g51 & g27, g71 = g54 & x0;
    uint32_t g72 = g51 ^ g54, g73 = g51 ^ g61, g74 = g73 & g0, g75 = g73 & g20;
    uint32_t g76 = g61 & g13, g77 = g58 & g14, g78 = g61 ^ g58, g79 = g61 & g8;
    uint32_t g80 = g78 & g3, g81 = g72 & g10, g82 = g72 & g19, g83 = g78 & g21;
    uint32_t g84 = g72 ^ g78, g85 = g84 & g30, g86 = g84 & g2, g87 = g81 ^ g86;
    uint32_t g88 = g86 ^ g80, g89 = g85 ^ g83, g90 = g82 ^ g85, g91 = g70 ^ g76;
    uint32_t g92 = g79 ^ g87, g93 = g63 ^ g75, g94 = g75 ^ g90, g95 = g89 ^ g92;
    uint32_t g96 = g68 ^ g92, g97 = g77 ^ g96, g98 = g71 ^ g74, g99 = g71 ^ g70;
    uint32_t g100 = g98 ^ g93, g101 = g99 ^ g97, g102 = g74 ^ g91, g103 = g93 ^ g97;
    uint32_t g104 = g87 ^ g100, g105 = ~(g91 ^ g104), g106 = g69 ^ g100, g107 = g79 ^ g94;
    uint32_t g108 = g94 ^ g96, g109 = ~(g102 ^ g95), g110 = g106 ^ g95, g111 = g67 ^ g110;
    uint32_t g112 = g107 ^ g110, g113 = ~(g88 ^ g112), g114 = ~(g107 ^ g103);
    plane[0] = g105;
    plane[1] = g109;
    plane[2] = g111;
    plane[3] = g101;
    plane[4] = g103;
    plane[5] = g113;
    plane[6] = g114;
    plane[7] = g108;
}

/* The same out of line, and on the four bytes of a word. */
void libaes_sbox_circuit(uint32_t plane[8]);
uint32_t libaes_sliced_sub_word(uint32_t word);

/* The inverse S-box is the forward one with this before and after it. */
INLINE void undo_affine_map(uint32_t plane[8])
{
    uint32_t in[8];
    UNROLL
    for (int i = 0; i < 8; i++)
        in[i] = plane[i];
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] = in[(i + 2) % 8] ^ in[(i + 5) % 8] ^ in[(i + 7) % 8] ^ -(0x05u >> i & 1);
}

#endif
