// The gfmmul unit: a loadable 32 by 32 bit matrix times a word.  SPDX-License-Identifier: MIT
module aes_ise_gfmmul (
    input  wire        clk,
    input  wire        reset,
    input  wire        load,  // gfmkld completes
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    output wire [31:0] result
);
    // Sixteen matrices of 8 by 8 bits.  The oldest, at the top, takes row 0 to row 0.
    reg [1023:0] queue;

    always @(posedge clk)
        if (reset)
            queue <= 1024'd0;
        else if (load)
            queue <= {queue[959:0], rs1, rs2};

    // Byte N of a matrix counts if bit N of its input byte is set.
    function [1023:0] by_input_bit(input [1023:0] matrices);
        integer i;
        for (i = 0; i < 32; i = i + 1)
            by_input_bit[32*i +: 32] = {matrices[768 + 8*i +: 8], matrices[512 + 8*i +: 8],
                                        matrices[256 + 8*i +: 8], matrices[8*i +: 8]};
    endfunction

    aes_ise_chosen_sum multiply (.chosen(rs1), .words(by_input_bit(queue)), .sum(result));
endmodule
