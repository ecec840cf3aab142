// From an instruction word to what it asks of the units that are on.  SPDX-License-Identifier: MIT
module aes_ise_decode #(
    parameter        MIPS  = 0,
    parameter [79:0] BUILT = 80'd0
) (
    input  wire        valid,      // without it, `is` is 0
    input  wire [31:0] word,
    output wire        legal,
    output wire [79:0] is,         // this and what follows have a meaning only for a legal word
    output wire [4:0]  imm,
    output wire        writes_rd,
    output wire [4:0]  rd
);
    `include "aes_ise_slots.vh"

    // The bits of a slot that tell it from the others that are built.  The data path looks at no
    // more, since its result for an illegal word does not matter.
    function [6:0] telling_bits(input integer of_slot);
        integer place, other;
        reg [6:0] fewer;
        begin
            telling_bits = 7'h7f;
            for (place = 6; place >= 0; place = place - 1) begin
                fewer = telling_bits & ~(7'd1 << place);
                for (other = 0; other < SLOTS; other = other + 1)
                    if (BUILT[other] && other != of_slot
                        && ((other[6:0] ^ of_slot[6:0]) & fewer) == 0)
                        fewer = telling_bits;
                telling_bits = fewer;
            end
        end
    endfunction

    localparam HIGH_OPS = BUILT[SLOTS-1:64] != 0;
    localparam TOP      = HIGH_OPS ? 6 : 5;
    localparam COUNT    = HIGH_OPS ? SLOTS : 64;

    wire       well_formed;
    wire [6:0] slot;
    wire [4:0] imm_i, rs1, rs2;
    wire [2:0] imm_r;

    generate
        if (MIPS != 0) begin : mips
            aes_ise_decode_mips #(HIGH_OPS) fields (
                word, well_formed, slot, imm_i, imm_r, rd, rs1, rs2);
        end else begin : sparc
            aes_ise_decode_sparc #(HIGH_OPS) fields (
                word, well_formed, slot, imm_i, imm_r, rd, rs1, rs2);
        end
    endgenerate

    wire form_r = BUILT[31:0] == 0 || BUILT[SLOTS-1:32] != 0 && |slot[TOP:5];

    assign imm = form_r ? {2'b00, imm_r} : imm_i;

    wire [COUNT-1:0] fits;

    genvar s;
    generate
        for (s = 0; s < SLOTS; s = s + 1) begin : slots
            if (BUILT[s]) begin : built
                localparam [6:0] SLOT     = s;
                localparam [6:0] TELLING  = telling_bits(s);
                localparam [4:0] RESERVED = ~IMMEDIATE_BITS[5*s +: 5];

                assign is[s]   = valid && ((slot[TOP:0] ^ SLOT[TOP:0]) & TELLING[TOP:0]) == 0;
                assign fits[s] = slot[TOP:0] == SLOT[TOP:0] && (imm & RESERVED) == 0;
            end else begin : absent
                assign is[s]   = 1'b0;
                if (s < COUNT) begin : counted
                    assign fits[s] = 1'b0;
                end
            end
        end
    endgenerate

    wire reads_pairs = `AES_ISE_READS_PAIRS(is);
    wire unused = &{rs1[4:1], rs2[4:1], slot[6]};

    assign writes_rd = ~`AES_ISE_WRITES_NOTHING(is);
    assign legal = well_formed && fits != 0 && (writes_rd || rd == 0)
                   && !(reads_pairs && (rs1[0] || rs2[0]));
endmodule
