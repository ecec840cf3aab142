// Chooses among the inputs that exist in this configuration.  SPDX-License-Identifier: MIT
//
// At most one bit of `chosen` is set.  None gives 0, but a lone input is just a wire unless GATED.
module aes_ise_select #(
    parameter              WIDTH  = 32,
    parameter              INPUTS = 2,
    parameter [INPUTS-1:0] EXISTS = {INPUTS{1'b1}},
    parameter [0:0]        GATED  = 1'b0
) (
    input  wire [INPUTS-1:0]       chosen,
    input  wire [INPUTS*WIDTH-1:0] values,
    output wire [WIDTH-1:0]        result
);
    localparam ONLY_ONE = !GATED && (EXISTS & (EXISTS - 1'b1)) == 0;

    genvar i;
    generate
        for (i = 0; i < INPUTS; i = i + 1) begin : inputs
            wire [WIDTH-1:0] own = EXISTS[i] && (ONLY_ONE || chosen[i]) ? values[WIDTH*i +: WIDTH]
                                                                        : {WIDTH{1'b0}};
            wire [WIDTH-1:0] so_far;

            if (i == 0) begin : first
                assign so_far = own;
            end else begin : later
                assign so_far = inputs[i-1].so_far | own;
            end
        end
    endgenerate

    assign result = inputs[INPUTS-1].so_far;
endmodule
