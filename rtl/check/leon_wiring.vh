// The three ways to give the LEON of leon.v its units.  SPDX-License-Identifier: MIT
`ifdef aes_ise_leon
    localparam MAY_RESTART = 0;

    wire       d_ours, d_reads_rs2, d_writes_rd, d_late;
    wire [4:0] d_rs2;

    aes_ise_leon #(`PARAMETERS) dut (
        .clk(clk), .rstn(rstn), .core_holdn(core_holdn), .holdn(holdn), .d_inst(d_inst),
        .d_ours(d_ours), .d_reads_rs2(d_reads_rs2), .d_rs2(d_rs2), .d_writes_rd(d_writes_rd),
        .d_late(d_late), .next_inst(d_inst), .e_inst(e_inst), .e_annul(e_annul), .e_op1(rs1),
        .e_op2(e_op2), .e_illegal(e_illegal), .e_select(e_select), .e_result(e_result),
        .m_select(m_select), .m_result(m_result), .x_annul(x_annul), .x_trap(x_trap));

    task check_decode;
        if (d_ours !== in_space(d_inst))
            complain(d, "d_ours");
        else if (is_legal(d) && ({d_writes_rd, d_late} !== {kinds[d] == WITH_RESULT, lates[d][0]}
                                 || d_reads_rs2 !== (seconds[d] != READS_NEITHER)
                                 || d_reads_rs2 && d_rs2 !== second_register(d)))
            complain(d, "decode");
    endtask
`else
    wire stall, writes_rd, late;
    reg  was_late = 0;

    assign {holdn, e_select, m_select} = {~stall, writes_rd & ~late, was_late};

    always @(posedge clk)
        if (core_holdn && holdn)
            was_late <= late;

    task check_decode;
        ;
    endtask

  `ifdef aes_ise_pipeline
    localparam MAY_RESTART = 0;

    aes_ise_pipeline #(`PARAMETERS) dut (
        .clk(clk), .reset(~rstn), .hold(~core_holdn), .stall(stall), .next_valid(in_space(d_inst)),
        .next_insn(d_inst), .valid(in_space(e_inst) & ~e_annul), .cancel(~x_annul & x_trap),
        .insn(e_inst), .rs1(rs1), .rs2(rs2), .old_rd(old_rd), .rs1_next(rs1_next),
        .rs2_next(rs2_next), .illegal(e_illegal), .writes_rd(writes_rd), .rd(), .late(late),
        .result(e_result), .late_result(m_result), .retire(~x_annul & ~x_trap));
  `else
    // With no precaution: `hold` is the pipeline's own, of which `stall` is a part.
    localparam MAY_RESTART = 1;

    assign late = 0;

    aes_ise #(`PARAMETERS) dut (
        .clk(clk), .reset(~rstn), .valid(in_space(e_inst) & ~e_annul), .hold(~core_holdn | stall),
        .insn(e_inst), .rs1(rs1), .rs2(rs2), .old_rd(old_rd), .rs1_next(rs1_next),
        .rs2_next(rs2_next), .result(e_result), .rd(), .writes_rd(writes_rd), .illegal(e_illegal),
        .stall(stall));
  `endif
`endif
