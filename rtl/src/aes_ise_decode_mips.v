// The fields of a MIPS instruction word.  SPDX-License-Identifier: MIT
//
//     R   011100 rs1 rs2 rd  op5  010 imm3
//         011100 rs1 rs2 rd  imm1 op4 0111 imm2    for ops 32 to 47
//     I   011100 rs1 rd  op5 imm5 011000
module aes_ise_decode_mips #(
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

    wire form_r = ~word[3];
    wire high   = HIGH_OPS != 0 && word[3:2] == 2'b11;

    assign well_formed = word[31:26] == MIPS_WORD[31:26] && word[5:4] == MIPS_WORD[5:4]
                         && (form_r || high || word[2:0] == 0);
    assign slot  = high ? {3'b100, word[9:6]} : {1'b0, form_r, form_r ? word[10:6] : word[15:11]};
    assign imm_i = word[10:6];
    assign imm_r = high ? {word[10], word[1:0]} : word[2:0];
    assign rd    = form_r || high ? word[15:11] : word[20:16];
    assign rs1   = word[25:21];
    assign rs2   = word[20:16];
endmodule
