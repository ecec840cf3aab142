// Feeds aes_ise the lines of +vectors=FILE and compares what it answers.
// SPDX-License-Identifier: MIT
//
// A line is these numbers in hexadecimal:
//
//     kind  insn old_rd rs1 rs2 rs1_next rs2_next  rd result cycles
//
// Around the instructions come random bubbles, holds and annulled copies, none of which may leave
// a trace.  The macro PARAMETERS holds the module's parameter list.
module testbench;
    localparam WITH_RESULT = 0, WITHOUT_RESULT = 1, ILLEGAL = 2, RESET = 3;

    reg         clk = 0, reset = 0, valid = 0, hold = 0;
    reg  [31:0] insn, old_rd, rs1, rs2, rs1_next, rs2_next;
    wire [31:0] result;
    wire [4:0]  rd;
    wire        writes_rd, illegal, stall;

    aes_ise #(`PARAMETERS) dut (
        .clk(clk), .reset(reset), .valid(valid), .hold(hold), .insn(insn), .rs1(rs1), .rs2(rs2),
        .old_rd(old_rd), .rs1_next(rs1_next), .rs2_next(rs2_next), .result(result), .rd(rd),
        .writes_rd(writes_rd), .illegal(illegal), .stall(stall));

    reg [8*4096-1:0] path;
    reg [31:0] kind, expected_rd, expected, cycles;
    integer file, line = 0, errors = 0, seed = 1;

    function one_in(input integer count);
        one_in = $unsigned($random(seed)) % count == 0;
    endfunction

    task complain(input [8*32-1:0] what);
        begin
            errors = errors + 1;
            if (errors <= 5)
                $display("line %0d: wrong %0s: insn %h, rs1 %h, rs2 %h gave %h for %h",
                         line, what, insn, rs1, rs2, result, expected);
        end
    endtask

    task tick;
        begin
            #1 clk = 1;
            #1 clk = 0;
        end
    endtask

    task bubble;
        begin
            valid = 0;
            hold  = one_in(2);
            #1 if ({writes_rd, illegal, stall} !== 3'b000)
                complain("outputs without valid");
            tick;
        end
    endtask

    task cycle(input last, input held);
        begin
            valid = 1;
            hold  = held;
            #1 if (illegal !== (kind == ILLEGAL))
                complain("illegal");
            else if (stall !== !last)
                complain("stall");
            else if (writes_rd !== (kind == WITH_RESULT))
                complain("writes_rd");
            else if (writes_rd && rd !== expected_rd[4:0])
                complain("rd");
            else if (writes_rd && last && result !== expected)
                complain("result");
            tick;
        end
    endtask

    task execute;
        begin
            if (one_in(16))
                cycle(cycles == 1, 1);
            if (valid && hold || one_in(16))
                bubble;
            repeat (cycles - 1)
                cycle(0, one_in(4));
            while (one_in(8))
                cycle(1, 1);
            cycle(1, 0);
        end
    endtask

    initial begin
        file = 0;
        if ($value$plusargs("vectors=%s", path))
            file = $fopen(path, "r");
        while (file != 0 && $fscanf(file, "%h %h %h %h %h %h %h %h %h %h", kind, insn, old_rd, rs1,
                                    rs2, rs1_next, rs2_next, expected_rd, expected, cycles) == 10)
        begin
            line = line + 1;
            if (kind == RESET) begin
                {reset, valid, hold} = 3'b100;
                tick;
                reset = 0;
            end else
                execute;
        end
        $display("%0d vectors, %0d errors", line, errors);
        $finish;
    end
endmodule
