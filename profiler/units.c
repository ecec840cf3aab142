/* Gives the aes-ise command the parser that every other tool uses.  SPDX-License-Identifier: MIT

   Prints the units that its argument names, or what is wrong with it. */
#include "aes_ise/units.h"

int main(int argc, char **argv)
{
    aes_ise_set set = 0;
    aes_ise_text error = {"usage: units LIST"};
    int is_good = argc == 2 && aes_ise_parse_units(argv[1], &set, &error);

    puts(is_good ? aes_ise_describe_units(set, "+").text : error.text);
    return !is_good;
}
