/* Leaks that no choice of secrets is likely to show, and code that only looks like one.  The
   argument names the case, and tests look for the marked lines. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <libaes/marks.h>

#define SEPARATE __attribute__((noipa))

static uint32_t secret[4];
volatile uint32_t sink, modulus = 3329;
volatile uint8_t table[4096];

SEPARATE static void rare(void)
{
    if (secret[0] == 0x5ec2e7a1) /* one key in 2^32 */
        sink = 1;
}

SEPARATE static int compare(const uint8_t *a, const uint8_t *b)
{
    for (int i = 0; i < 16; i++)
        if (a[i] != b[i]) /* early exit */
            return 0;
    return 1;
}

SEPARATE static void early(void)
{
    sink = compare((const uint8_t *)secret, (const uint8_t *)"received tag 123"); /* its caller */
}

SEPARATE __attribute__((optimize("Os"))) static void likely(void)
{
    uint32_t result = 1, base = modulus, exponent = secret[1];
    for (int i = 0; i < 32; i++, exponent >>= 1) {
        if (exponent & 1)
            result *= base;
        base *= base;
    }
    sink = result;
}

SEPARATE static void prefetch(void)
{
    __builtin_prefetch((const void *)&table[(secret[0] & 255) * 16]); /* only a hint */
}

SEPARATE static void divide(void)
{
    sink = secret[2] / modulus; /* secret numerator */
}

SEPARATE static void multiply(void)
{
    sink = secret[2] * modulus; /* secret factor */
}

/* Deep enough for SPARC to spill the window that holds it, and to fill it again. */
SEPARATE static uint32_t descend(uint32_t kept, int depth)
{
    return depth ? descend(0, depth - 1) ^ kept ^ sink : 0;
}

SEPARATE static void windows(void)
{
    sink = table[descend(secret[0], 20) & 255]; /* through the windows */
}

SEPARATE static void carry(void)
{
    volatile uint64_t sum = (uint64_t)secret[0] + modulus;
    sink = table[sum >> 32]; /* through the carry */
}

SEPARATE static void floating(void)
{
    volatile double number = (int)secret[0];
    if (number * 2 > 1e9)
        sink = 1;
}

SEPARATE static void jump(void)
{
    uintptr_t copy = secret[0];
    __asm__("" : "+r"(copy));
    ((void (*)(void))((uintptr_t)carry + (copy ^ secret[0])))(); /* indirect call */
}

/* Selects, compares and copies in constant time, beside public bits that steer branches. */
SEPARATE static void careful(void)
{
    static uint8_t copy[20];
    uint32_t mask = -(secret[0] & 1), difference = 0;
    memcpy(copy + 1, secret, 16);
    for (int i = 0; i < 16; i++)
        difference |= copy[i + 1] ^ i;
    secret[1] = (secret[2] & mask) | (difference & ~mask);
    volatile uint32_t mixed = secret[1] << 8 | (modulus & 255);
    if (table[mixed & 255] == 0)
        sink = table[copy[0]];
    memset(secret, 0, sizeof secret);
    sink = table[secret[3]];
}

SEPARATE static void declassified(void)
{
    if (libaes_public_value(secret[0] & 1))
        sink = 1;
    libaes_mark_public(&secret[1], 1);
    sink = table[*(uint8_t *)&secret[1]];
}

SEPARATE static void beyond(void)
{
    libaes_mark_public(&secret[1], 1);
    sink = table[((uint8_t *)&secret[1])[1]]; /* past the mark */
}

SEPARATE static void marked(void)
{
    static uint8_t made_here = 7;
    libaes_mark_secret(&made_here, 1);
    sink = table[made_here]; /* marked secret */
}

SEPARATE static void leaves(void)
{
    volatile uint32_t local[2];
    local[0] = secret[0]; /* left behind */
    local[1] = local[0];
}

SEPARATE static void child(void)
{
#ifdef __linux__
    if (fork() == 0)
        rare();
#endif
}

#define CASE(function)                                                                             \
    {                                                                                              \
#function, function                                                                        \
    }

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } cases[] = {CASE(rare),     CASE(early),    CASE(likely),  CASE(prefetch),
                 CASE(divide),   CASE(multiply), CASE(windows), CASE(carry),
                 CASE(floating), CASE(jump),     CASE(careful), CASE(declassified),
                 CASE(beyond),   CASE(marked),   CASE(leaves),  CASE(child)};

    if (argc != 2 || (strcmp(argv[1], "marked") && fread(secret, sizeof secret, 1, stdin) != 1))
        return 1;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (!strcmp(argv[1], cases[i].name))
            cases[i].run();
    return 0;
}
