// The fields of a SPARC instruction word.  SPDX-License-Identifier: MIT
//
//     R   10 rd 101100 rs1 0 imm3 op5 rs2
//     I   10 rd 101100 rs1 1 000  op5 imm5
module aes_ise_decode_sparc (
    input  wire [31:0] word,
    output wire        well_formed,  // one of the two forms
    output wire [5:0]  slot,
    output wire [4:0]  imm_i,        // the immediate if slot[5] is 0
    output wire [2:0]  imm_r,        // and if it is 1
    output wire [4:0]  rd,
    output wire [4:0]  rs1,
    output wire [4:0]  rs2
);
    wire form_r = ~word[13];

    assign well_formed = word[31:30] == 2'b10 && word[24:19] == 6'b101100
                         && (form_r || word[12:10] == 0);
    assign slot  = {form_r, word[9:5]};
    assign imm_i = word[4:0];
    assign imm_r = word[12:10];
    assign rd    = word[29:25];
    assign rs1   = word[18:14];
    assign rs2   = word[4:0];
endmodule
