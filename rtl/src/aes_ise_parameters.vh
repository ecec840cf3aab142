// The parameters that every public module starts with.  SPDX-License-Identifier: MIT

// 1 builds the unit.
parameter SBOX     = 0,
parameter MIXCOL   = 0,
parameter SBOX4    = 0,
parameter MIXCOL4  = 0,
parameter SBOX4S   = 0,
parameter MIXCOL4S = 0,
parameter AESENC   = 0,
parameter SMIX     = 0,
parameter SMIXW    = 0,
parameter GFMMUL   = 0,
parameter DESPERM  = 0,
parameter DESF     = 0,
parameter MMUL16   = 0,
parameter TILE     = 0,
parameter CLMUL    = 0,

parameter CLMUL_CYCLES = 1,  // 1, 2, 4 or 8
parameter FAST_SBOX    = 0   // 1 takes the shallow S-box in place of the small one
`include "aes_ise_added_parameters.vh"
