// A 16 x 16 carry-less multiply-accumulate.  SPDX-License-Identifier: MIT
module clmac_unit (
    input  wire        is_clmac,
    input  wire [4:0]  imm,
    input  wire [31:0] old_rd,
    input  wire [31:0] rs1,
    input  wire [31:0] rs2,
    output wire [31:0] result
);
    // It is 0 while the unit is idle, and so the array does not switch.
    function [15:0] half(input wanted, input high, input [31:0] word);
        half = word[31:16] & {16{wanted & high}} | word[15:0] & {16{wanted & ~high}};
    endfunction

    // The rows of the array are summed as a balanced tree.
    function [31:0] product(input [15:0] a, input [15:0] b);
        reg [32*16-1:0] rows;
        integer i;
        begin
            for (i = 0; i < 16; i = i + 1)
                rows[32*i +: 32] = {16'd0, a & {16{b[i]}}} << i;
            for (i = 8; i > 0; i = i / 2)
                rows = rows ^ rows >> 32 * i;
            product = rows[31:0];
        end
    endfunction

    wire unused = &imm[4:2];

    assign result = old_rd ^ product(half(is_clmac, imm[0], rs1), half(is_clmac, imm[1], rs2));
endmodule
