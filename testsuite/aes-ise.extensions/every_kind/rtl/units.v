module xtime_unit (input wire [31:0] rs1, output wire [31:0] result);
    assign result = (rs1 & 32'h7f7f7f7f) << 1 ^ (rs1 >> 7 & 32'h01010101) * 32'h1b;
endmodule

module late_unit (
    input  wire        clk, advance, is_addm,
    input  wire [4:0]  imm,
    input  wire [31:0] rs1, rs2, old_rd,
    output wire [31:0] result, late_result
);
    wire [31:0] mask = 32'hff << imm;
    reg  [31:0] a, b;

    always @(posedge clk)
        if (advance)
            {a, b} <= is_addm ? {rs1, rs2} : {rs1 << imm & mask, old_rd & ~mask};

    assign late_result = a + b;
    assign result      = rs1 - (rs2 << imm);
endmodule

module three_unit (
    input  wire        is_pick,
    input  wire [4:0]  imm,
    input  wire [31:0] rs1, rs2, old_rd, rs1_next, rs2_next,
    output wire [31:0] result
);
    assign result = is_pick ? rs1 & old_rd | rs2 & ~old_rd
                            : old_rd + rs1 + 2 * rs1_next + 4 * rs2 + 8 * rs2_next + {27'd0, imm};
endmodule

module slow_unit (
    input  wire        clk, steps,
    input  wire [5:0]  step,
    input  wire [31:0] rs1, rs2,
    output wire [31:0] result
);
    reg  [31:0] so_far;
    wire [4:0]  place = 5'd11 - step[4:0];

    assign result = (step == 0 ? 32'd0 : so_far << 1) + (rs2[place] ? rs1 : 32'd0);

    always @(posedge clk)
        if (steps)
            so_far <= result;
endmodule

module crc_unit (
    input  wire        is_crcset, is_crcadd,
    input  wire [4:0]  imm,
    input  wire [31:0] rs1, rs2,
    input  wire [63:0] old_crc,
    output wire [63:0] new_crc,
    output wire [31:0] result
);
    function [31:0] added(input [31:0] remainder, input [31:0] polynomial);
        integer i;
        begin
            added = remainder;
            for (i = 0; i < 8; i = i + 1)
                added = added >> 1 ^ polynomial & {32{added[0]}};
        end
    endfunction

    wire [31:0] mixed = old_crc[31:0] ^ (rs1 ^ rs2) >> 8 * imm & 32'hff;

    assign new_crc = is_crcset ? {rs2, rs1}
                   : is_crcadd ? {old_crc[63:32], added(mixed, old_crc[63:32])} : old_crc;
    assign result  = old_crc[31:0] ^ rs1;
endmodule
