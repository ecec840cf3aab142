// The instructions that have hardware.  SPDX-License-Identifier: MIT
//
// A slot is the op of a form I instruction, or 32 more than the op of a form R one.  Modules pass
// sets of slots: the parameter BUILT holds those of the units that are on, and the signal `is`
// holds the current instruction's, if it is one of them.

/* verilator lint_off UNUSEDPARAM */
localparam I_SBOX      = 0;
localparam I_MIXCOL    = 1;
localparam I_SBOX4     = 2;
localparam I_MIXCOL4   = 3;
localparam I_SBOX4S    = 32 + 0;
localparam I_ISBOX4S   = 32 + 1;
localparam I_SBOX4R    = 32 + 2;
localparam I_MIXCOL4S  = 32 + 3;
localparam I_IMIXCOL4S = 32 + 4;
localparam I_AESENC    = 4;
localparam I_AESDEC    = 5;
localparam I_SMIX      = 32 + 5;
localparam I_SBOXX     = 32 + 6;
localparam I_SMIXW     = 32 + 7;
localparam I_SUBWORD   = 32 + 8;
localparam I_KSFW      = 32 + 9;
localparam I_GFMKLD    = 32 + 10;
localparam I_GFMMUL    = 6;
localparam I_DESIPL    = 32 + 11;
localparam I_DESIPR    = 32 + 12;
localparam I_DESFPL    = 32 + 13;
localparam I_DESFPR    = 32 + 14;
localparam I_DESKEY    = 32 + 15;
localparam I_DESF      = 32 + 16;
localparam I_MMUL16    = 32 + 17;
localparam I_TPACK     = 32 + 18;
localparam I_TSUB      = 32 + 19;
localparam I_TMIX      = 32 + 20;
localparam I_TCOL      = 32 + 21;
localparam I_CLMUL     = 32 + 22;
localparam I_CLMULH    = 32 + 23;
/* verilator lint_on UNUSEDPARAM */
