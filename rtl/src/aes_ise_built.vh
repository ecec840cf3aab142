// The sets of slots that aes_ise_parameters.vh asks for.  SPDX-License-Identifier: MIT
`include "aes_ise_slots.vh"

function [SLOTS-1:0] slot_if(input integer unit, input integer slot);
    slot_if = unit != 0 ? ONE << slot : NONE;
endfunction

/* verilator lint_off UNUSEDPARAM */
`include "aes_ise_added_slots.vh"

// The AES units that have no state.
localparam [SLOTS-1:0] AES = slot_if(SBOX, I_SBOX) | slot_if(MIXCOL, I_MIXCOL)
    | slot_if(SBOX4, I_SBOX4) | slot_if(MIXCOL4, I_MIXCOL4)
    | slot_if(SBOX4S, I_SBOX4S) | slot_if(SBOX4S, I_ISBOX4S) | slot_if(SBOX4S, I_SBOX4R)
    | slot_if(MIXCOL4S, I_MIXCOL4S) | slot_if(MIXCOL4S, I_IMIXCOL4S)
    | slot_if(AESENC, I_AESENC) | slot_if(AESENC, I_AESDEC)
    | slot_if(SMIX, I_SMIX) | slot_if(SMIX, I_SBOXX)
    | slot_if(SMIXW, I_SMIXW) | slot_if(SMIXW, I_SUBWORD) | slot_if(SMIXW, I_KSFW)
    | slot_if(TILE, I_TPACK) | slot_if(TILE, I_TSUB)
    | slot_if(TILE, I_TMIX) | slot_if(TILE, I_TCOL);

// The instructions whose result comes a stage late if STAGES is 2.
localparam [SLOTS-1:0] TWO_STAGE = AES | slot_if(GFMMUL, I_GFMMUL) | slot_if(MMUL16, I_MMUL16);

localparam [SLOTS-1:0] BUILT = ADDED | TWO_STAGE | slot_if(GFMMUL, I_GFMKLD)
    | slot_if(DESPERM, I_DESIPL) | slot_if(DESPERM, I_DESIPR)
    | slot_if(DESPERM, I_DESFPL) | slot_if(DESPERM, I_DESFPR)
    | slot_if(DESF, I_DESKEY) | slot_if(DESF, I_DESF)
    | slot_if(CLMUL, I_CLMUL) | slot_if(CLMUL, I_CLMULH);

// Form R instructions that read rd too need a third register port.
localparam [SLOTS-1:0] THREE_PORTS = BUILT & READ_RD & ~NONE << 32;
/* verilator lint_on UNUSEDPARAM */
