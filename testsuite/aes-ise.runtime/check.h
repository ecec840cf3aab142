/* Prints a line for check_lines in lib/aes-ise.exp. */
#include <stdio.h>

#define CHECK(truth) printf("%s: %s\n", (truth) ? "PASS" : "FAIL", #truth)
