// The mmul16 unit: multiplication modulo 2^16 + 1, where 0 stands for 2^16.  The first cycle
// reduces the partial products to two words, and the second adds them.
// SPDX-License-Identifier: MIT
//
// 2^16 is -1, so a bit that leaves a word at the top comes back inverted at the bottom, and adds 1
// too many.  Those excesses do not depend on the operands, and one constant makes up for them.
module aes_ise_mmul16 (
    input  wire        clk,
    input  wire        load,  // the first cycle ends
    input  wire [15:0] a,
    input  wire [15:0] b,
    output wire [15:0] result
);
    localparam TERMS = 17;

    // Two words whose sum is 1 less than the product.  Each carry-save adder takes the three oldest
    // words of a queue and appends two, which makes a tree of six levels.
    function [31:0] two_words(input [15:0] x, input [15:0] y);
        reg [16*(3*TERMS-4)-1:0] queue;
        reg [31:0] shifted;
        reg [15:0] p, q, r, carries;
        integer i;
        begin
            queue = 0;
            queue[15:0] = 16'd2;
            for (i = 0; i < 16; i = i + 1) begin
                shifted = {16'd0, y & {16{x[i]}}} << i;
                queue[16*(i+1) +: 16] = shifted[15:0] | ~shifted[31:16] & ~(16'hffff << i);
            end
            for (i = 0; i < TERMS - 2; i = i + 1) begin
                {r, q, p} = queue[48*i +: 48];
                carries   = p & q | (p ^ q) & r;
                queue[16*TERMS + 32*i +: 32] = {p ^ q ^ r, carries[14:0], ~carries[15]};
            end
            two_words = queue[48*(TERMS-2) +: 32];
        end
    endfunction

    reg [15:0] first, second;

    // A product with 2^16 is the other factor negated, and the square of 2^16 is 1.
    always @(posedge clk)
        if (load)
            {first, second} <= a == 0 || b == 0 ? {~(a | b), a == 0 && b == 0 ? 16'd2 : 16'd1}
                                                : two_words(a, b);

    wire [16:0] sum = {1'b0, first} + {1'b0, second};

    assign result = sum[16] ? sum[15:0] : first + second + 16'd1;
endmodule
