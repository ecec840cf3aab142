// The desf unit: DES's key schedule, a round key at a time, and one round.
// SPDX-License-Identifier: MIT
module aes_ise_desf #(
    parameter RETIRE_DELAY = 2
) (
    input  wire        clk,
    input  wire        reset,
    input  wire        advance,
    input  wire        retire,
    input  wire        load,        // deskey leaves execute
    input  wire [63:0] key,
    input  wire        decrypt,     // its immediate
    input  wire        next_round,  // desf leaves execute
    input  wire [63:0] block,
    output wire [31:0] result
);
    // The standard numbers bits from 1 at the most significant.
    localparam [56*8-1:0] PC1 = {
        8'd57, 8'd49, 8'd41, 8'd33, 8'd25, 8'd17, 8'd9,
        8'd1, 8'd58, 8'd50, 8'd42, 8'd34, 8'd26, 8'd18,
        8'd10, 8'd2, 8'd59, 8'd51, 8'd43, 8'd35, 8'd27,
        8'd19, 8'd11, 8'd3, 8'd60, 8'd52, 8'd44, 8'd36,
        8'd63, 8'd55, 8'd47, 8'd39, 8'd31, 8'd23, 8'd15,
        8'd7, 8'd62, 8'd54, 8'd46, 8'd38, 8'd30, 8'd22,
        8'd14, 8'd6, 8'd61, 8'd53, 8'd45, 8'd37, 8'd29,
        8'd21, 8'd13, 8'd5, 8'd28, 8'd20, 8'd12, 8'd4
    };
    localparam [48*8-1:0] PC2 = {
        8'd14, 8'd17, 8'd11, 8'd24, 8'd1, 8'd5, 8'd3, 8'd28, 8'd15, 8'd6, 8'd21, 8'd10,
        8'd23, 8'd19, 8'd12, 8'd4, 8'd26, 8'd8, 8'd16, 8'd7, 8'd27, 8'd20, 8'd13, 8'd2,
        8'd41, 8'd52, 8'd31, 8'd37, 8'd47, 8'd55, 8'd30, 8'd40, 8'd51, 8'd45, 8'd33, 8'd48,
        8'd44, 8'd49, 8'd39, 8'd56, 8'd34, 8'd53, 8'd46, 8'd42, 8'd50, 8'd36, 8'd29, 8'd32
    };

    // C and D, rotated for the coming round.  Sixteen rounds bring them back.
    reg [55:0] halves;
    reg [3:0]  round;
    reg        backward;

    function [55:0] left(input [55:0] cd);
        left = {cd[54:28], cd[55], cd[26:0], cd[27]};
    endfunction

    function [55:0] right(input [55:0] cd);
        right = {cd[28], cd[55:29], cd[0], cd[27:1]};
    endfunction

    wire [55:0] chosen;
    wire [47:0] round_key;

    genvar i;
    generate
        for (i = 0; i < 56; i = i + 1) begin : choice_1
            assign chosen[i] = key[64 - PC1[8*i +: 8]];
        end
        for (i = 0; i < 48; i = i + 1) begin : choice_2
            assign round_key[i] = halves[56 - PC2[8*i +: 8]];
        end
    endgenerate

    // The same rounds in both directions.
    wire one_place = round == 0 || round == 7 || round == 14 || round == 15;

    // The state as the instruction in each stage found it.  The last is what has retired.
    wire [61*RETIRE_DELAY+60:0] found;
    wire change, undo;

    assign found[60:0] = {halves, round, backward};

    generate
        for (i = 0; i < RETIRE_DELAY; i = i + 1) begin : history
            aes_ise_stage #(.WIDTH(61)) stage (
                .clk(clk), .load(advance), .d(found[61*i +: 61]), .q(found[61*i+61 +: 61]));
        end
    endgenerate

    aes_ise_in_flight #(.RETIRE_DELAY(RETIRE_DELAY), .UNDOES_ALL(1)) in_flight (
        .clk(clk), .reset(reset), .advance(advance), .retire(retire), .asks(load | next_round),
        .change(change), .undo(undo));

    always @(posedge clk)
        if (reset) begin
            halves   <= 56'd0;
            round    <= 4'd0;
            backward <= 1'b0;
        end else if (undo) begin
            {halves, round, backward} <= found[61*RETIRE_DELAY +: 61];
        end else if (change && load) begin
            halves   <= decrypt ? chosen : left(chosen);
            round    <= 4'd0;
            backward <= decrypt;
        end else if (change) begin
            if (backward)
                halves <= one_place ? right(halves) : right(right(halves));
            else
                halves <= one_place ? left(halves) : left(left(halves));
            round <= round + 4'd1;
        end

    wire [31:0] f;

    aes_ise_des_f cipher_function (.right(block[31:0]), .round_key(round_key), .result(f));
    assign result = block[63:32] ^ f;
endmodule
