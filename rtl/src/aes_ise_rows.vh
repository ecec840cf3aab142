// The bytes of an AES column.  Row 0 is the most significant.  SPDX-License-Identifier: MIT

function [7:0] row_of(input [31:0] word, input [1:0] index);
    row_of = word[{~index, 3'b000} +: 8];
endfunction

// That row, or 0.  No gate behind the first switches with `word` while `wanted` is low.
function [7:0] row_if(input wanted, input [31:0] word, input [1:0] index);
    row_if = word[31:24] & {8{wanted && index == 0}} | word[23:16] & {8{wanted && index == 1}}
           | word[15:8] & {8{wanted && index == 2}} | word[7:0] & {8{wanted && index == 3}};
endfunction

// Times 2 in AES's field.
function [7:0] doubled(input [7:0] element);
    doubled = {element[6:0], 1'b0} ^ (8'h1b & {8{element[7]}});
endfunction
