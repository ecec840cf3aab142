// The gfmmul unit: a loadable 32 by 32 bit matrix times a word.  SPDX-License-Identifier: MIT
module aes_ise_gfmmul (
    input  wire        clk,
    input  wire        reset,
    input  wire        load,  // gfmkld completes
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    output reg  [31:0] result
);
    // Sixteen matrices of 8 by 8 bits.  The oldest, at the top, takes row 0 to row 0.
    reg [1023:0] queue;

    always @(posedge clk)
        if (reset)
            queue <= 1024'd0;
        else if (load)
            queue <= {queue[959:0], rs1, rs2};

    integer i;

    // Byte N of a matrix counts if bit N of its input byte is set.
    always @* begin
        result = 32'd0;
        for (i = 0; i < 32; i = i + 1)
            result = result ^ {32{rs1[i]}} & {queue[768 + 8*i +: 8], queue[512 + 8*i +: 8],
                                              queue[256 + 8*i +: 8], queue[8*i +: 8]};
    end
endmodule
