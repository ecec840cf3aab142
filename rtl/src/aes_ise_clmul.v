// The clmul unit, over 1, 2, 4 or 8 cycles.  SPDX-License-Identifier: MIT
//
// The high word of a carry-less product is the mirrored low word of the mirrored operands, so half
// an array serves both instructions.  Each cycle takes one digit of rs2, from the top.
module aes_ise_clmul #(
    parameter CYCLES = 1
) (
    input  wire        clk,
    input  wire        low,    // the instruction is clmul
    input  wire        high,   // or clmulh
    input  wire [2:0]  step,   // cycles that this instruction has had
    input  wire        steps,  // one of them ends, and it needs another
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    output wire [31:0] result
);
    localparam DIGIT = 32 / CYCLES;

    function [31:0] mirrored(input [31:0] word);
        integer i;
        for (i = 0; i < 32; i = i + 1)
            mirrored[i] = word[31 - i];
    endfunction

    function [32*DIGIT-1:0] shifted_copies(input [31:0] word);
        integer i;
        for (i = 0; i < DIGIT; i = i + 1)
            shifted_copies[32*i +: 32] = word << i;
    endfunction

    wire [31:0] a = mirrored(rs1) & {32{high}} | rs1 & {32{low}};
    wire [31:0] b = mirrored(rs2) & {32{high}} | rs2 & {32{low}};
    wire [31:0] product, sum;
    wire [DIGIT-1:0] digit;

    aes_ise_chosen_sum #(.WORDS(DIGIT)) multiply (
        .chosen(digit), .words(shifted_copies(a)), .sum(product));

    generate
        if (CYCLES == 1) begin : at_once
            wire unused = &{clk, step, steps};

            assign digit = b;
            assign sum   = product;
        end else if (CYCLES == 2 || CYCLES == 4 || CYCLES == 8) begin : by_digits
            localparam [2:0] LAST = CYCLES[2:0] - 3'd1;

            reg  [31-DIGIT:0] so_far;
            wire [2:0]        place = ~step & LAST;

            assign digit = b[DIGIT*place +: DIGIT];
            assign sum   = product ^ {so_far & {32-DIGIT{place != LAST}}, {DIGIT{1'b0}}};

            always @(posedge clk)
                if (steps)
                    so_far <= sum[31-DIGIT:0];
        end else begin : refused
            // Verilog-2005 has no other way to stop elaboration.
            CLMUL_CYCLES_must_be_1_2_4_or_8 error ();
        end
    endgenerate

    assign result = high ? mirrored(sum) >> 1 : sum;
endmodule
