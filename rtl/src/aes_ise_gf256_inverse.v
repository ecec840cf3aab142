// Inversion in GF(((2^2)^2)^2), with a normal basis at each level.  0 gives 0.
// SPDX-License-Identifier: MIT
//
// At each level an element is a pair (a, b), and its inverse is (b, a) divided by the norm
// a b + k (a + b)^2.  The constant k is 13 for GF(2^8) and 2 for GF(2^4).
module aes_ise_gf256_inverse #(
    parameter CUT = 1  // `half` is two bits towards the norm (0), the norm (1) or its inverse (2)
) (
    input  wire [7:0] x,
    output wire [3:0] half,

    input  wire [7:0] late_x,     // the same two, at once or through a register
    input  wire [3:0] late_half,
    output wire [7:0] inverse
);
    // Karatsuba's method multiplies in GF(2^4) with nine ANDs, of these sums of each operand.
    function [8:0] factors(input [3:0] a);
        reg [1:0] sum;
        begin
            sum     = a[3:2] ^ a[1:0];
            factors = {a[3:2], ^a[3:2], a[1:0], ^a[1:0], sum, ^sum};
        end
    endfunction

    function [3:0] outer_terms(input [8:3] p);
        outer_terms = {p[8:7] ^ {2{p[6]}}, p[5:4] ^ {2{p[3]}}};
    endfunction

    // This is the deeper part of a product, and both its halves add it.
    function [1:0] middle_term(input [2:0] p);
        middle_term = {p[1] ^ p[0], p[2] ^ p[1]};
    endfunction

    function [3:0] product(input [8:0] p);
        product = outer_terms(p[8:3]) ^ {2{middle_term(p[2:0])}};
    endfunction

    // As sums of products, which is smaller and shallower than the formula above.
    function [1:0] half_of_inverse(input [1:0] own, input [1:0] other);
        half_of_inverse = {
            other[0] & ~other[1] | other[0] & own[1] | other[1] & own[0] & own[1]
                | ~other[0] & other[1] & ~own[0] & ~own[1],
            other[0] & other[1] | other[0] & ~own[0] | other[1] & (own[0] ^ own[1])};
    endfunction

    function [3:0] gf16_inverse(input [3:0] a);
        gf16_inverse = {half_of_inverse(a[3:2], a[1:0]), half_of_inverse(a[1:0], a[3:2])};
    endfunction

    // An OR in place of an AND adds both operands to the product.  These five and two more sums
    // make up k (a + b)^2.
    localparam [8:0] USE_OR = 9'b101010110;

    // The norm's outer terms, and then its middle one.
    function [5:0] norm_terms(input [7:0] element);
        reg [8:0] high, low, p;
        begin
            high = factors(element[7:4]);
            low  = factors(element[3:0]);
            p    = high & low | USE_OR & (high | low);
            norm_terms = {outer_terms(p[8:3]) ^ {1'b0, high[4] ^ low[4], high[6] ^ low[6], 1'b0},
                          middle_term(p[2:0])};
        end
    endfunction

    wire [5:0] terms      = norm_terms(x);
    wire [5:0] late_terms = norm_terms(late_x);
    wire [3:0] norm       = terms[5:2] ^ {2{terms[1:0]}};
    wire [3:0] late_norm  = CUT == 0 ? late_terms[5:2] ^ {2{late_half[1:0]}} : late_half;
    wire [8:0] divider    = factors(CUT == 2 ? late_half : gf16_inverse(late_norm));
    wire       unused     = &late_terms[1:0];

    assign half    = CUT == 0 ? {2'b00, terms[1:0]} : CUT == 1 ? norm : gf16_inverse(norm);
    assign inverse = {product(divider & factors(late_x[3:0])),
                      product(divider & factors(late_x[7:4]))};
endmodule
