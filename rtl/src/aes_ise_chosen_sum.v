// The XOR of the words whose bits are set in `chosen`, as a balanced tree.
// SPDX-License-Identifier: MIT
module aes_ise_chosen_sum #(
    parameter WORDS = 32  // a power of 2
) (
    input  wire [WORDS-1:0]    chosen,
    input  wire [32*WORDS-1:0] words,
    output wire [31:0]         sum
);
    function [31:0] tree(input [WORDS-1:0] bits, input [32*WORDS-1:0] leaves);
        reg [32*WORDS-1:0] level;
        integer i;
        begin
            for (i = 0; i < WORDS; i = i + 1)
                level[32*i +: 32] = bits[i] ? leaves[32*i +: 32] : 32'd0;
            for (i = WORDS / 2; i > 0; i = i / 2)
                level = level ^ level >> 32 * i;
            tree = level[31:0];
        end
    endfunction

    assign sum = tree(chosen, words);
endmodule
