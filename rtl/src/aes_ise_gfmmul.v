// The gfmmul unit: a loadable 32 by 32 bit matrix times a word.  SPDX-License-Identifier: MIT
module aes_ise_gfmmul #(
    parameter RETIRE_DELAY = 2
) (
    input  wire        clk,
    input  wire        reset,
    input  wire        advance,
    input  wire        retire,
    input  wire        load,  // gfmkld leaves execute
    input  wire [63:0] matrix,
    input  wire [31:0] word,
    output wire [31:0] result
);
    // Sixteen matrices of 8 by 8 bits, of which the oldest takes row 0 to row 0.  Above them are
    // those that were pushed out by loads which may not have retired.
    localparam BITS = 64 * (16 + RETIRE_DELAY);

    reg [BITS-1:0] queue;
    wire push, undo;

    aes_ise_in_flight #(.RETIRE_DELAY(RETIRE_DELAY)) in_flight (
        .clk(clk), .reset(reset), .advance(advance), .retire(retire), .asks(load), .change(push),
        .undo(undo));

    always @(posedge clk)
        if (reset)
            queue <= {BITS{1'b0}};
        else if (undo)
            queue <= queue >> 64;
        else if (push)
            queue <= {queue[BITS-65:0], matrix};

    // Byte N of a matrix counts if bit N of its input byte is set.
    function [1023:0] by_input_bit(input [1023:0] matrices);
        integer i;
        for (i = 0; i < 32; i = i + 1)
            by_input_bit[32*i +: 32] = {matrices[768 + 8*i +: 8], matrices[512 + 8*i +: 8],
                                        matrices[256 + 8*i +: 8], matrices[8*i +: 8]};
    endfunction

    aes_ise_chosen_sum multiply (
        .chosen(word), .words(by_input_bit(queue[1023:0])), .sum(result));
endmodule
