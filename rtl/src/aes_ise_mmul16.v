// The mmul16 unit: multiplication modulo 2^16 + 1, where 0 stands for 2^16.  The first cycle
// multiplies and the second reduces.  SPDX-License-Identifier: MIT
module aes_ise_mmul16 (
    input  wire        clk,
    input  wire [15:0] a,
    input  wire [15:0] b,
    output wire [15:0] result
);
    reg [15:0] high, low;

    // 2^16 is -1, so the product with it is the other factor moved into the high half.  For 2^16
    // itself that does not fit, but its square is 1.
    wire [31:0] product = {16'd0, a} * {16'd0, b};

    always @(posedge clk) begin
        high <= product[31:16] | (a == 0 || b == 0 ? a | b : 16'd0);
        low  <= product[15:0] | {15'd0, a == 0 && b == 0};
    end

    wire [16:0] difference = {1'b0, low} - {1'b0, high};

    assign result = difference[15:0] + {15'd0, difference[16]};
endmodule
