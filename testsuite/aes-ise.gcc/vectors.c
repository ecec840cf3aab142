/* Runs the reference model's vectors in order; testsuite/lib/vectors.exp writes cases.def. */
#include <aes_ise.h>
#include <stdio.h>

#define PAIR(both) aes_ise_make_pair((both) >> 32, (unsigned)(both))
#define OTHER_WORD 0x5eed1e55u
#define OLD_PAIR(rd, imm)                                                                          \
    ((imm) % 2 ? aes_ise_make_pair(OTHER_WORD, rd) : aes_ise_make_pair(rd, OTHER_WORD))
#define UPDATED(pair, imm) updated_word(pair, (imm) % 2)

/* Spoilt if the other word has changed. */
static unsigned updated_word(aes_ise_pair pair, unsigned index)
{
    return aes_ise_pair_word(pair, index) + (aes_ise_pair_word(pair, !index) != OTHER_WORD);
}

/* rd comes first, which on SPARC makes the pairs arrive in odd registers. */
typedef unsigned function(unsigned d, unsigned long long a, unsigned long long b);

#define FUNCTION(name, value)                                                                      \
    static unsigned name(unsigned d, unsigned long long a, unsigned long long b)                   \
    {                                                                                              \
        (void)d, (void)a, (void)b;                                                                 \
        return value;                                                                              \
    }
#define VECTOR(...)
#include "cases.def"
#undef FUNCTION
#undef VECTOR

static const struct vector {
    const char *name;
    function *run;
    unsigned rd;
    unsigned long long rs1, rs2;
    unsigned expected;
} vectors[] = {
#define FUNCTION(...)
#define VECTOR(name, ...) {#name, name, __VA_ARGS__},
#include "cases.def"
};

int main(void)
{
    int failures = 0;

    for (unsigned i = 0; i < sizeof vectors / sizeof *vectors; i++) {
        const struct vector *v = &vectors[i];
        unsigned result = v->run(v->rd, v->rs1, v->rs2);

        if (result != v->expected) {
            printf("%s(%08x, %llx, %llx) is %08x, not %08x\n", v->name, v->rd, v->rs1, v->rs2,
                   result, v->expected);
            failures++;
        }
    }
    return failures != 0;
}
