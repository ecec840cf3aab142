// The fields of a SPARC instruction word.  SPDX-License-Identifier: MIT
//
//     R   10 rd 101100 rs1 0 imm3 op5 rs2
//         10 rd 101100 rs1 1 1 imm3 op4 rs2    for ops 32 to 47
//     I   10 rd 101100 rs1 1 000  op5 imm5
module aes_ise_decode_sparc #(
    parameter HIGH_OPS = 0  // 1 takes R ops 32 to 47 too
) (
    input  wire [31:0] word,
    output wire        well_formed,  // one of these formats
    output wire [6:0]  slot,
    output wire [4:0]  imm_i,        // the immediate of form I
    output wire [2:0]  imm_r,        // and of form R
    output wire [4:0]  rd,
    output wire [4:0]  rs1,
    output wire [4:0]  rs2
);
    `include "aes_ise_slots.vh"

    wire form_r = ~word[13];
    wire high   = HIGH_OPS != 0 && word[13:12] == 2'b11;

    assign well_formed = word[31:30] == SPARC_WORD[31:30] && word[24:19] == SPARC_WORD[24:19]
                         && (form_r || high || word[12:10] == 0);
    assign slot  = high ? {3'b100, word[8:5]} : {1'b0, form_r, word[9:5]};
    assign imm_i = word[4:0];
    assign imm_r = high ? word[11:9] : word[12:10];
    assign rd    = word[29:25];
    assign rs1   = word[18:14];
    assign rs2   = word[4:0];
endmodule
