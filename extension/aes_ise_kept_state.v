// The state of an extension's unit.  It keeps a copy for each stage up to retirement, to take back
// the change of an instruction that does not retire.  SPDX-License-Identifier: MIT
module aes_ise_kept_state #(
    parameter WIDTH        = 32,
    parameter RETIRE_DELAY = 2
) (
    input  wire             clk,
    input  wire             reset,
    input  wire             advance,
    input  wire             retire,
    input  wire             asks,  // an instruction that may change the state leaves execute
    input  wire [WIDTH-1:0] next,
    output reg  [WIDTH-1:0] now
);
    wire change, undo;

    aes_ise_in_flight #(.RETIRE_DELAY(RETIRE_DELAY), .UNDOES_ALL(1)) in_flight (
        .clk(clk), .reset(reset), .advance(advance), .retire(retire), .asks(asks), .change(change),
        .undo(undo));

    // What the instruction in each stage found.
    wire [WIDTH*(RETIRE_DELAY+1)-1:0] found;

    assign found[WIDTH-1:0] = now;

    genvar i;
    generate
        for (i = 0; i < RETIRE_DELAY; i = i + 1) begin : stages
            aes_ise_stage #(.WIDTH(WIDTH)) copy (
                .clk(clk), .load(advance), .d(found[WIDTH*i +: WIDTH]),
                .q(found[WIDTH*(i+1) +: WIDTH]));
        end
    endgenerate

    always @(posedge clk)
        if (reset)
            now <= {WIDTH{1'b0}};
        else if (undo)
            now <= found[WIDTH*RETIRE_DELAY +: WIDTH];
        else if (change)
            now <= next;
endmodule
