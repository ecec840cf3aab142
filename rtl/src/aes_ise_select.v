// Chooses among the inputs that exist in this configuration.  SPDX-License-Identifier: MIT
//
// At most one bit of `chosen` is set.  None gives 0, unless there is only one input: that is a wire.
module aes_ise_select #(
    parameter             WIDTH  = 32,
    parameter             INPUTS = 2,
    parameter [INPUTS-1:0] EXISTS = {INPUTS{1'b1}}
) (
    input  wire [INPUTS-1:0]       chosen,
    input  wire [INPUTS*WIDTH-1:0] values,
    output reg  [WIDTH-1:0]        result
);
    localparam ONLY_ONE = (EXISTS & (EXISTS - 1'b1)) == 0;

    integer i;

    always @* begin
        result = {WIDTH{1'b0}};
        for (i = 0; i < INPUTS; i = i + 1)
            if (EXISTS[i])
                result = result | values[WIDTH*i +: WIDTH] & {WIDTH{ONLY_ONE || chosen[i]}};
    end
endmodule
