// Follows the instructions that have changed a unit's state until they retire.
// SPDX-License-Identifier: MIT
//
// The stages move together, so an instruction cannot wait in execute for an older one to retire.
// It works on the state that the older ones will leave, and its change is taken back if it does
// not retire itself.  A trap annuls all that is younger, so nothing that retires sees the change.
module aes_ise_in_flight #(
    parameter RETIRE_DELAY = 2,
    parameter UNDOES_ALL   = 0  // one undo also takes back the changes of younger instructions
) (
    input  wire clk,
    input  wire reset,
    input  wire advance,
    input  wire retire,
    input  wire asks,    // an instruction that changes the state leaves execute
    output wire change,  // make its change
    output wire undo     // one that made a change has failed to retire
);
    generate
        if (RETIRE_DELAY == 0) begin : at_once
            wire unused = &{clk, reset, advance, UNDOES_ALL != 0};

            assign change = asks & retire;
            assign undo   = 1'b0;
        end else begin : later
            reg  [RETIRE_DELAY:1] has_changed;
            wire [RETIRE_DELAY:0] by_stage = {has_changed, change};
            wire                  unused   = by_stage[RETIRE_DELAY];

            assign undo   = has_changed[RETIRE_DELAY] & advance & ~retire;
            assign change = asks & ~undo;

            always @(posedge clk)
                if (reset || UNDOES_ALL != 0 && undo)
                    has_changed <= {RETIRE_DELAY{1'b0}};
                else if (advance)
                    has_changed <= by_stage[RETIRE_DELAY-1:0];
        end
    endgenerate
endmodule
