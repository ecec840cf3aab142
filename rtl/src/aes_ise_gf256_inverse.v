// Inversion in GF(((2^2)^2)^2), with a normal basis at each level.  0 gives 0.
// SPDX-License-Identifier: MIT
//
// At each level an element is a pair (a, b), and its inverse is (b, a) divided by the norm
// a b + k (a + b)^2.  The constant k is 13 for GF(2^8) and 2 for GF(2^4).
module aes_ise_gf256_inverse (
    input  wire [7:0] x,
    output reg  [7:0] inverse
);
    // Karatsuba's method multiplies in GF(2^4) with nine ANDs, of these sums of each operand.
    function [8:0] factors(input [3:0] a);
        reg [1:0] sum;
        begin
            sum     = a[3:2] ^ a[1:0];
            factors = {a[3:2], ^a[3:2], a[1:0], ^a[1:0], sum, ^sum};
        end
    endfunction

    function [3:0] product(input [8:0] p);
        product = {p[8:7] ^ {2{p[6]}}, p[5:4] ^ {2{p[3]}}} ^ {2{p[1] ^ p[0], p[2] ^ p[1]}};
    endfunction

    function [1:0] gf4_product(input [1:0] a, input [1:0] b);
        gf4_product = (a & b) ^ {2{^a & ^b}};
    endfunction

    function [3:0] gf16_inverse(input [3:0] a);
        reg [1:0] sum, norm;
        begin
            sum  = a[3:2] ^ a[1:0];
            norm = gf4_product(a[3:2], a[1:0]) ^ {sum[1], ^sum};
            // In GF(2^2) the inverse is the square, which exchanges the two bits.
            gf16_inverse = {gf4_product({norm[0], norm[1]}, a[1:0]),
                            gf4_product({norm[0], norm[1]}, a[3:2])};
        end
    endfunction

    // An OR in place of an AND adds both operands to the product.  These five and two more sums
    // make up k (a + b)^2.
    localparam [8:0] USE_OR = 9'b101010110;

    reg [8:0] high, low, divider;

    always @* begin
        high    = factors(x[7:4]);
        low     = factors(x[3:0]);
        divider = factors(gf16_inverse(product(high & low | USE_OR & (high | low))
                                       ^ {1'b0, high[4] ^ low[4], high[6] ^ low[6], 1'b0}));
        inverse = {product(divider & low), product(divider & high)};
    end
endmodule
