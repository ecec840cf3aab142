// From an instruction word to what it asks of the units that are on.  SPDX-License-Identifier: MIT
module aes_ise_decode #(
    parameter        MIPS  = 0,
    parameter [63:0] BUILT = 64'd0
) (
    input  wire        valid,      // without it, `is` is 0
    input  wire [31:0] word,
    output wire        legal,
    output wire [63:0] is,         // this and what follows have a meaning only for a legal word
    output wire [4:0]  imm,
    output wire        writes_rd,
    output wire [4:0]  rd
);
    `include "aes_ise_slots.vh"

    function [4:0] immediate_bits(input integer of_slot);
        case (of_slot)
            I_SBOX:                                              immediate_bits = 5'h1f;
            I_MIXCOL, I_SBOX4:                                   immediate_bits = 5'h13;
            I_MIXCOL4:                                           immediate_bits = 5'h10;
            I_SMIX, I_SBOXX, I_SMIXW, I_SUBWORD, I_TMIX, I_TCOL: immediate_bits = 5'h07;
            I_TSUB:                                              immediate_bits = 5'h05;
            I_AESENC, I_AESDEC:                                  immediate_bits = 5'h03;
            I_KSFW, I_DESKEY, I_TPACK:                           immediate_bits = 5'h01;
            default:                                             immediate_bits = 5'h00;
        endcase
    endfunction

    // The bits of a slot that tell it from the others that are built.  The data path looks at no
    // more, since its result for an illegal word does not matter.
    function [5:0] telling_bits(input integer of_slot);
        integer place, other;
        reg [5:0] fewer;
        begin
            telling_bits = 6'h3f;
            for (place = 5; place >= 0; place = place - 1) begin
                fewer = telling_bits & ~(6'd1 << place);
                for (other = 0; other < 64; other = other + 1)
                    if (BUILT[other] && other != of_slot
                        && ((other[5:0] ^ of_slot[5:0]) & fewer) == 0)
                        fewer = telling_bits;
                telling_bits = fewer;
            end
        end
    endfunction

    wire       well_formed;
    wire [5:0] slot;
    wire [4:0] imm_i, rs1, rs2;
    wire [2:0] imm_r;

    generate
        if (MIPS != 0) begin : mips
            aes_ise_decode_mips fields (word, well_formed, slot, imm_i, imm_r, rd, rs1, rs2);
        end else begin : sparc
            aes_ise_decode_sparc fields (word, well_formed, slot, imm_i, imm_r, rd, rs1, rs2);
        end
    endgenerate

    wire form_r = BUILT[31:0] == 0 || BUILT[63:32] != 0 && slot[5];

    assign imm = form_r ? {2'b00, imm_r} : imm_i;

    wire [63:0] fits;

    genvar s;
    generate
        for (s = 0; s < 64; s = s + 1) begin : slots
            if (BUILT[s]) begin : built
                localparam [5:0] SLOT     = s;
                localparam [5:0] TELLING  = telling_bits(s);
                localparam [4:0] RESERVED = ~immediate_bits(s);

                assign is[s]   = valid && ((slot ^ SLOT) & TELLING) == 0;
                assign fits[s] = slot == SLOT && (imm & RESERVED) == 0;
            end else begin : absent
                assign is[s]   = 1'b0;
                assign fits[s] = 1'b0;
            end
        end
    endgenerate

    wire reads_pairs = is[I_SMIXW] | is[I_SUBWORD];
    wire unused = &{rs1[4:1], rs2[4:1]};

    assign writes_rd = ~(is[I_GFMKLD] | is[I_DESKEY]);
    assign legal = well_formed && fits != 0 && (writes_rd || rd == 0)
                   && !(reads_pairs && (rs1[0] || rs2[0]));
endmodule
