// Feeds aes_ise the program, an instruction at a time.  SPDX-License-Identifier: MIT
//
// Around the instructions come random bubbles, holds and annulled copies, none of which may leave
// a trace.  The macro PARAMETERS holds the module's parameter list.
module execute_stage;
    `include "program.vh"

    reg         reset = 0, valid = 0, hold = 0;
    reg  [31:0] insn, old_rd, rs1, rs2, rs1_next, rs2_next;
    wire [31:0] result;
    wire [4:0]  rd;
    wire        writes_rd, illegal, stall;
    integer     line;

    aes_ise #(`PARAMETERS) dut (
        .clk(clk), .reset(reset), .valid(valid), .hold(hold), .insn(insn), .rs1(rs1), .rs2(rs2),
        .old_rd(old_rd), .rs1_next(rs1_next), .rs2_next(rs2_next), .result(result), .rd(rd),
        .writes_rd(writes_rd), .illegal(illegal), .stall(stall));

    task bubble;
        begin
            valid = 0;
            hold  = one_in(2);
            #1 if ({writes_rd, illegal, stall} !== 3'b000)
                complain(line, "outputs without valid");
            tick;
        end
    endtask

    task cycle(input last, input held);
        begin
            valid = 1;
            hold  = held;
            #1 if (illegal !== (kinds[line] == ILLEGAL))
                complain(line, "illegal");
            else if (stall !== !last)
                complain(line, "stall");
            else if (writes_rd !== (kinds[line] == WITH_RESULT))
                complain(line, "writes_rd");
            else if (writes_rd && rd !== rds[line])
                complain(line, "rd");
            else if (writes_rd && last && result !== results[line])
                complain(line, "result");
            tick;
        end
    endtask

    task execute;
        begin
            if (one_in(16))
                cycle(cycle_counts[line] == 1, 1);
            if (valid && hold || one_in(16))
                bubble;
            repeat (cycle_counts[line] - 1)
                cycle(0, one_in(4));
            while (one_in(8))
                cycle(1, 1);
            cycle(1, 0);
        end
    endtask

    initial begin
        read_program;
        for (line = 1; line <= lines; line = line + 1) begin
            {insn, old_rd, rs1, rs2, rs1_next, rs2_next} = {words[line], operands[line]};
            if (kinds[line] == RESET) begin
                {reset, valid, hold} = 3'b100;
                tick;
                reset = 0;
            end else if (kinds[line] < RESET)
                execute;
            checked = checked + 1;
        end
        finish;
    end
endmodule
