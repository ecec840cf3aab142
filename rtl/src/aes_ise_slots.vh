// Written from instructions.def by `make -C rtl slots`.  SPDX-License-Identifier: MIT
//
// A slot is the op of a form I instruction, or 32 more than the op of a form R one.
// Modules pass sets of slots: the parameter BUILT holds those of the units that are on,
// and the signal `is` holds the current instruction's, if it is one of them.

/* verilator lint_off UNUSEDPARAM */
localparam SLOTS = 80;
localparam [SLOTS-1:0] NONE = 0, ONE = 1;

// The words of R op 0, with every field 0.
localparam [31:0] SPARC_WORD = 32'h81600000, MIPS_WORD = 32'h70000010;

localparam I_SBOX = 0;
localparam I_MIXCOL = 1;
localparam I_SBOX4 = 2;
localparam I_MIXCOL4 = 3;
localparam I_SBOX4S = 32;
localparam I_ISBOX4S = 33;
localparam I_SBOX4R = 34;
localparam I_MIXCOL4S = 35;
localparam I_IMIXCOL4S = 36;
localparam I_AESENC = 4;
localparam I_AESDEC = 5;
localparam I_SMIX = 37;
localparam I_SBOXX = 38;
localparam I_SMIXW = 39;
localparam I_SUBWORD = 40;
localparam I_KSFW = 41;
localparam I_GFMKLD = 42;
localparam I_GFMMUL = 6;
localparam I_DESIPL = 43;
localparam I_DESIPR = 44;
localparam I_DESFPL = 45;
localparam I_DESFPR = 46;
localparam I_DESKEY = 47;
localparam I_DESF = 48;
localparam I_MMUL16 = 49;
localparam I_TPACK = 50;
localparam I_TSUB = 51;
localparam I_TMIX = 52;
localparam I_TCOL = 53;
localparam I_CLMUL = 54;
localparam I_CLMULH = 55;

localparam [SLOTS-1:0] READ_RD =
    ONE << I_SBOX | ONE << I_MIXCOL | ONE << I_SMIXW | ONE << I_SUBWORD;
`define AES_ISE_READS_PAIRS(is) (is[I_SMIXW] | is[I_SUBWORD])
`define AES_ISE_WRITES_NOTHING(is) (is[I_GFMKLD] | is[I_DESKEY])

// The legal bits of each slot's immediate, five to a slot.
localparam [5*SLOTS-1:0] IMMEDIATE_BITS = 400'd0
    | 400'h1f << 5 * I_SBOX
    | 400'h13 << 5 * I_MIXCOL
    | 400'h13 << 5 * I_SBOX4
    | 400'h10 << 5 * I_MIXCOL4
    | 400'h03 << 5 * I_AESENC
    | 400'h03 << 5 * I_AESDEC
    | 400'h07 << 5 * I_SMIX
    | 400'h07 << 5 * I_SBOXX
    | 400'h07 << 5 * I_SMIXW
    | 400'h07 << 5 * I_SUBWORD
    | 400'h01 << 5 * I_KSFW
    | 400'h01 << 5 * I_DESKEY
    | 400'h01 << 5 * I_TPACK
    | 400'h05 << 5 * I_TSUB
    | 400'h07 << 5 * I_TMIX
    | 400'h07 << 5 * I_TCOL;
/* verilator lint_on UNUSEDPARAM */
