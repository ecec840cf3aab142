// A Sklansky tree for the carries of every adder.  Yosys's own is smaller, but twice as deep.
// SPDX-License-Identifier: MIT
(* techmap_celltype = "$lcu" *)
module _80_sklansky (P, G, CI, CO);
    parameter WIDTH = 2;

    input  wire [WIDTH-1:0] P, G;
    input  wire             CI;
    output reg  [WIDTH-1:0] CO;

    wire [1023:0] _TECHMAP_DO_ = "proc; opt -fast";

    reg [WIDTH-1:0] passes;
    integer span, i;

    always @* begin
        passes = P;
        CO     = G;
        CO[0]  = G[0] | P[0] & CI;
        for (span = 1; span < WIDTH; span = 2 * span)
            for (i = 0; i < WIDTH; i = i + 1)
                if (i & span) begin
                    CO[i]     = CO[i] | passes[i] & CO[i - i % span - 1];
                    passes[i] = passes[i] & passes[i - i % span - 1];
                end
    end
endmodule
