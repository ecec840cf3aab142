// SHA-256's sigma functions, on one row of XOR gates.  SPDX-License-Identifier: MIT
module sha256_unit (
    input  wire        is_sigma,
    input  wire [4:0]  imm,
    input  wire [31:0] rs1,
    output wire [31:0] result
);
    function [31:0] rotated(input [31:0] word, input integer bits);
        rotated = word >> bits | word << (32 - bits);
    endfunction

    // While the unit is idle none is chosen, and so the XOR gates do not switch.
    function [31:0] one_of(input [3:0] chosen, input [31:0] a, b, c, d);
        one_of = a & {32{chosen[0]}} | b & {32{chosen[1]}}
               | c & {32{chosen[2]}} | d & {32{chosen[3]}};
    endfunction

    wire [3:0] which  = {3'b000, is_sigma} << imm[1:0];
    wire       unused = &imm[4:2];

    assign result =
          one_of(which, rotated(rs1, 7), rotated(rs1, 17), rotated(rs1, 2), rotated(rs1, 6))
        ^ one_of(which, rotated(rs1, 18), rotated(rs1, 19), rotated(rs1, 13), rotated(rs1, 11))
        ^ one_of(which, rs1 >> 3, rs1 >> 10, rotated(rs1, 22), rotated(rs1, 25));
endmodule
