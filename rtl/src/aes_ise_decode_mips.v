// The fields of a MIPS instruction word.  SPDX-License-Identifier: MIT
//
//     R   011100 rs1 rs2 rd  op5  010 imm3
//     I   011100 rs1 rd  op5 imm5 011000
module aes_ise_decode_mips (
    input  wire [31:0] word,
    output wire        well_formed,  // one of the two forms
    output wire [5:0]  slot,
    output wire [4:0]  imm_i,        // the immediate if slot[5] is 0
    output wire [2:0]  imm_r,        // and if it is 1
    output wire [4:0]  rd,
    output wire [4:0]  rs1,
    output wire [4:0]  rs2
);
    wire form_r = ~word[3];

    assign well_formed = word[31:26] == 6'b011100 && word[5:4] == 2'b01
                         && (form_r || word[2:0] == 0);
    assign slot  = {form_r, form_r ? word[10:6] : word[15:11]};
    assign imm_i = word[10:6];
    assign imm_r = word[2:0];
    assign rd    = form_r ? word[15:11] : word[20:16];
    assign rs1   = word[25:21];
    assign rs2   = word[20:16];
endmodule
