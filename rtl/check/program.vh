// What the test benches share: the lines of +vectors=FILE, chance, and the verdict.
// SPDX-License-Identifier: MIT
//
// A line is these numbers in hexadecimal:
//
//     kind  insn old_rd rs1 rs2 rs1_next rs2_next  rd result cycles late second
//
// `late` says that the result comes a stage late, and `second` what the second read port reads.
localparam WITH_RESULT = 0, WITHOUT_RESULT = 1, ILLEGAL = 2, RESET = 3;
localparam ORDINARY = 4, LOAD = 5, SAVE_OR_RESTORE = 6;
localparam READS_NEITHER = 0, READS_RS2 = 1, READS_RD = 2;

// Line 0 is an ordinary instruction that the program does not have.
localparam MOST_LINES = 1 << 16, FILLER = 0;

reg [31:0]  kinds [0:MOST_LINES], words [0:MOST_LINES], rds [0:MOST_LINES], results [0:MOST_LINES];
reg [31:0]  cycle_counts [0:MOST_LINES], lates [0:MOST_LINES], seconds [0:MOST_LINES];
reg [159:0] operands [0:MOST_LINES];

reg     clk = 0;
integer lines = 0, checked = 0, errors = 0, seed = 1;

task read_program;
    reg [8*4096-1:0] path;
    reg [31:0]       kind, word, old_rd, rs1, rs2, rs1_next, rs2_next, rd, result, cycles, late;
    reg [31:0]       second;
    integer          file;
    begin
        {kinds[FILLER], words[FILLER], cycle_counts[FILLER]} = {32'd4, 32'd0, 32'd1};
        {operands[FILLER], lates[FILLER], seconds[FILLER]} = 0;
        file = 0;
        if ($value$plusargs("vectors=%s", path))
            file = $fopen(path, "r");
        while (file != 0 && lines < MOST_LINES
               && $fscanf(file, "%h %h %h %h %h %h %h %h %h %h %h %h", kind, word, old_rd, rs1, rs2,
                          rs1_next, rs2_next, rd, result, cycles, late, second) == 12) begin
            lines = lines + 1;
            {kinds[lines], words[lines], rds[lines], results[lines]} = {kind, word, rd, result};
            {cycle_counts[lines], lates[lines], seconds[lines]} = {cycles, late, second};
            operands[lines] = {old_rd, rs1, rs2, rs1_next, rs2_next};
        end
    end
endtask

function one_in(input integer count);
    one_in = $unsigned($random(seed)) % count == 0;
endfunction

function is_legal(input integer line);
    is_legal = kinds[line] == WITH_RESULT || kinds[line] == WITHOUT_RESULT;
endfunction

task tick;
    begin
        #1 clk = 1;
        #1 clk = 0;
    end
endtask

task complain(input integer line, input [8*32-1:0] what);
    begin
        errors = errors + 1;
        if (errors <= 5)
            $display("line %0d: wrong %0s: insn %h, operands %h", line, what, words[line],
                     operands[line]);
    end
endtask

task complain_of_result(input integer line, input [31:0] value);
    begin
        complain(line, "result");
        if (errors <= 5)
            $display("    it is %h, and should be %h", value, results[line]);
    end
endtask

task finish;
    begin
        $display("%0d vectors, %0d errors", checked, errors);
        $finish;
    end
endtask
