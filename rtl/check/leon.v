// Plays a LEON's pipeline, and checks each instruction of the program as it retires.
// SPDX-License-Identifier: MIT
//
// The stages are D, E, M and X, which takes traps.  They move together.  What goes wrong is chosen:
//
//     +holds       the instruction cache holds the pipeline
//     +misses      a load misses, and what it bypasses into E is rubbish until the hold ends
//     +rubbish     every operand is rubbish under every hold
//     +interrupts  an interrupt attaches to the instruction in M, which later runs again
//     +traps       so does a window trap, to a save or restore
//
// The macro PARAMETERS holds the module's parameter list, and leon_wiring.vh connects the module.
module leon;
    `include "program.vh"

    localparam LONGEST_WAIT = 1000;

    // The line in each stage, and whether it is annulled.
    integer d = FILLER, e = FILLER, m = FILLER, x = FILLER;
    reg     d_annul = 1, e_annul = 1, m_annul = 1, x_annul = 1;
    reg     x_trap = 0, m_illegal = 0, x_illegal = 0;

    reg         rstn = 0, core_holdn = 1;
    reg  [31:0] d_inst, e_inst, old_rd, rs1, rs2, rs1_next, rs2_next, e_op2;
    wire [31:0] e_result, m_result;
    wire        holdn, e_illegal, e_select, m_select;

    // What an instruction has gathered on its way.
    reg [31:0] m_value, x_value;
    reg        m_writes, x_writes;
    integer    fetch = 1, e_cycles = 0, waited = 0;
    reg        holds, misses, rubbish, interrupts, traps, is_missing = 0, was_disturbed = 0;

    function in_space(input [31:0] word);
        in_space = word[31:30] == 2 && word[24:19] == 6'h2c;
    endfunction

    function [4:0] second_register(input integer line);
        second_register = seconds[line] == READS_RD ? words[line][29:25] : words[line][4:0];
    endfunction

    // Whether the instruction of a line writes that register a stage later than the ALU would.
    function gives_late(input integer line, input [4:0] register);
        gives_late = (kinds[line] == LOAD || lates[line])
                     && (register == words[line][29:25]
                         || words[line][24:19] == 6'h03 && register[4:1] == words[line][29:26]);
    endfunction

    function feeds_first(input integer from, input integer to);
        feeds_first = is_legal(to) && gives_late(from, words[to][18:14]);
    endfunction

    function feeds_second(input integer from, input integer to);
        feeds_second = seconds[to] != READS_NEITHER && gives_late(from, second_register(to));
    endfunction

    `include "leon_wiring.vh"

    task drive;
        begin
            {d_inst, e_inst} = {words[d], words[e]};
            {old_rd, rs1, rs2, rs1_next, rs2_next} = operands[e];
            if (!core_holdn && rubbish || is_missing && feeds_first(x, e))
                {rs1, rs1_next} = {$random(seed), $random(seed)};
            if (!core_holdn && rubbish || is_missing && feeds_second(x, e))
                {rs2, rs2_next, old_rd} = {$random(seed), $random(seed), $random(seed)};
            e_op2 = seconds[e] == READS_RD ? old_rd : rs2;
        end
    endtask

    task check_execute;
        reg is_live;
        begin
            is_live = !e_annul && is_legal(e);
            if (e_illegal !== (!e_annul && kinds[e] == ILLEGAL && in_space(e_inst)))
                complain(e, "illegal");
            else if (e_select !== (is_live && kinds[e] == WITH_RESULT && !lates[e]))
                complain(e, "e_select");
            else if (e_cycles != (is_live ? cycle_counts[e] : 1) && !(MAY_RESTART && was_disturbed))
                complain(e, "number of cycles");
        end
    endtask

    task retire;
        begin
            if (x != checked + 1)
                complain(x, "order");
            else if (x_writes !== (kinds[x] == WITH_RESULT))
                complain(x, "writes_rd");
            else if (x_writes && x_value !== results[x])
                complain_of_result(x, x_value);
            checked = checked + 1;
            waited  = 0;
        end
    endtask

    // The clock edge at which the stages move.
    task advance;
        reg takes_trap, interlocks;
        begin
            check_execute;
            check_decode;
            takes_trap = !x_annul && x_trap;
            interlocks = !d_annul && !e_annul && (feeds_first(e, d) || feeds_second(e, d));
            if (!x_annul && x != FILLER && (!x_trap || x_illegal))
                retire;
            if (takes_trap)
                fetch = checked + 1;
            {x_value, x_writes} = m_select ? {m_result, 1'b1} : {m_value, m_writes};
            {m_value, m_writes} = {e_result, e_select};
            {x_illegal, m_illegal} = {m_illegal, e_illegal};
            tick;

            {x, x_annul, m, m_annul} = {m, m_annul | takes_trap, e, e_annul | takes_trap};
            {e, e_annul} = {d, d_annul | takes_trap | interlocks};
            x_trap = x_illegal || interrupts && one_in(24)
                     || traps && kinds[x] == SAVE_OR_RESTORE && one_in(2);
            if (takes_trap || !interlocks)
                fetch_next;
            is_missing    = misses && !x_annul && kinds[x] == LOAD && one_in(2);
            e_cycles      = 0;
            was_disturbed = 0;
        end
    endtask

    // A reset waits until all before it has retired.  Now and then an annulled copy comes first.
    task fetch_next;
        begin
            d       = fetch <= lines && kinds[fetch] != RESET ? fetch : FILLER;
            d_annul = d == FILLER || one_in(32);
            if (!d_annul)
                fetch = fetch + 1;
        end
    endtask

    initial begin
        read_program;
        {holds, misses}   = {$test$plusargs("holds") != 0, $test$plusargs("misses") != 0};
        {rubbish, traps}  = {$test$plusargs("rubbish") != 0, $test$plusargs("traps") != 0};
        interrupts        = $test$plusargs("interrupts") != 0;
        while (checked < lines && waited < LONGEST_WAIT) begin
            waited     = waited + 1;
            rstn       = kinds[checked + 1] != RESET;
            core_holdn = !(is_missing || holds && one_in(6));
            drive;
            was_disturbed = was_disturbed || !core_holdn;
            #1 if (!rstn) begin
                tick;
                checked = checked + 1;
                fetch   = checked + 1;
                {d, e, d_annul, e_annul, m_annul, x_annul} = {64'd0, 4'b1111};
            end else if (core_holdn && holdn) begin
                e_cycles = e_cycles + 1;
                advance;
            end else begin
                e_cycles   = e_cycles + core_holdn;
                is_missing = is_missing && !one_in(4);
                tick;
            end
        end
        if (checked < lines)
            complain(e, "stall, which never ends");
        finish;
    end
endmodule
