// A pipeline register, or wires in a form that has no such stage.  SPDX-License-Identifier: MIT
module aes_ise_stage #(
    parameter WIDTH  = 32,
    parameter EXISTS = 1
) (
    input  wire             clk,
    input  wire             load,
    input  wire [WIDTH-1:0] d,
    output wire [WIDTH-1:0] q
);
    generate
        if (EXISTS != 0) begin : register
            reg [WIDTH-1:0] kept;

            always @(posedge clk)
                if (load)
                    kept <= d;
            assign q = kept;
        end else begin : wires
            wire unused = &{clk, load};

            assign q = d;
        end
    endgenerate
endmodule
