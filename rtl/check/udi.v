// Plays a MIPS core's user-defined-instruction port, and checks each instruction as it leaves M.
// SPDX-License-Identifier: MIT
//
// M stalls, E slips while M runs, operands are rubbish until E starts, and exceptions kill the
// instruction in M with all that is younger.  The macro PARAMETERS holds the parameter list.
module udi;
    `include "program.vh"

    // The line in each stage.  One that an exception has overtaken is still valid, but doomed.
    integer e = FILLER, m = FILLER, fetch = 1;
    reg     e_doomed = 0, m_doomed = 0;

    reg         reset, valid, start, run, kill;
    reg  [31:0] ir, rs, rt;
    wire [31:0] value;
    wire [4:0]  wrreg;
    wire        reserved, stall, present, has_state;

    aes_ise_udi #(`PARAMETERS) dut (
        .UDI_gclk(clk), .UDI_greset(reset), .UDI_ir_e(ir), .UDI_irvalid_e(valid), .UDI_rs_e(rs),
        .UDI_rt_e(rt), .UDI_start_e(start), .UDI_ri_e(reserved), .UDI_wrreg_e(wrreg),
        .UDI_run_m(run), .UDI_kill_m(kill), .UDI_rd_m(value), .UDI_stall_m(stall),
        .UDI_present(present), .UDI_honor_cee(has_state));

    task drive;
        begin
            reset = kinds[checked + 1] == RESET;
            run   = !one_in(6);
            start = (run || m == FILLER) && !one_in(6);
            kill  = run ? m_doomed || m != FILLER && one_in(24) : one_in(2);
            valid = e != FILLER;
            ir    = valid ? words[e] : words[fetch <= lines ? fetch : FILLER];
            rs    = start ? operands[e][127:96] : $random(seed);
            rt    = !start ? $random(seed) : seconds[e] == READS_RD ? operands[e][159:128]
                                                                    : operands[e][95:64];
        end
    endtask

    task check;
        begin
            if (reserved !== (kinds[e] == ILLEGAL && ir[31:26] == 6'h1c && ir[5:4] == 1))
                complain(e, "illegal");
            else if (wrreg !== (kinds[e] == WITH_RESULT ? rds[e] : 0))
                complain(e, "rd");
            else if ({stall, present} !== 2'b01 || kinds[e] == WITHOUT_RESULT && has_state !== 1)
                complain(e, "constant outputs");
            if (run && !kill && m != FILLER) begin
                if (m != checked + 1)
                    complain(m, "order");
                else if (kinds[m] == WITH_RESULT && value !== results[m])
                    complain(m, "result");
                checked = checked + 1;
            end
        end
    endtask

    task move;
        begin
            if (run && kill && !m_doomed) begin
                e_doomed = 1;
                fetch    = checked + 1;
            end
            if (run || start)
                {m, m_doomed} = start ? {e, e_doomed && e != FILLER} : {32'd0, 1'b0};
            if (start) begin
                e = e_doomed || fetch > lines || kinds[fetch] == RESET || one_in(16) ? FILLER
                                                                                     : fetch;
                e_doomed = 0;
                fetch    = fetch + (e != FILLER);
            end
        end
    endtask

    initial begin
        read_program;
        while (checked < lines && errors < 1000) begin
            drive;
            #1 if (!reset)
                check;
            tick;
            if (reset) begin
                checked = checked + 1;
                fetch   = checked + 1;
            end else
                move;
        end
        finish;
    end
endmodule
