/* Draws in much of every library, and prints what only right libraries give. */
#include <legacy_ciphers.h>
#include <libaes.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __AES_ISE_SBOX4__
#include <libaes/masked.h>
#endif

static jmp_buf back;
static volatile double two = 2;
static volatile long long big = 1000000007;
static _Atomic long long counter;

/* Takes over the registers that its callers keep their values in, and never gives them back. */
__attribute__((noipa)) static double leave(int depth, int a, int b, double x)
{
    if (depth == 0)
        longjmp(back, 1);
    return leave(depth - 1, a * 3, b * 5, x * 7) * x + a + b + depth;
}

__attribute__((noipa)) static int next(int n)
{
    if (!setjmp(back))
        leave(20, 1, 1, 1);
    return n + 1;
}

/* The second test case of the GCM specification. */
static const char *tag(void)
{
    static const unsigned char zeros[16];
    static char digits[33];
    unsigned char block[16], bytes[16];
    libaes_gcm_key key;

    libaes_gcm_set_key(&key, zeros, 16);
    libaes_gcm_seal(&key, zeros, 12, NULL, 0, zeros, block, 16, bytes, 16);
    for (int i = 0; i < 16; i++)
        sprintf(digits + 2 * i, "%02x", bytes[i]);
    return digits;
}

/* FIPS 81's example. */
static int des_is_right(void)
{
    legacy_des_enc_key key;
    char block[8];

    legacy_des_set_enc_key(&key, "\x01\x23\x45\x67\x89\xab\xcd\xef", 8);
    legacy_des_encrypt(&key, "Now is t", block);
    return !memcmp(block, "\x3f\xa4\x0e\x8a\x98\x4d\x48\x15", 8);
}

#ifdef __AES_ISE_SBOX4__
static void draw(void *context, void *out, size_t len)
{
    (void)context;
    for (char *byte = out; len > 0; len--)
        *byte++ = rand() >> 8;
}
#endif

/* The hash key of the same test case. */
static int masked_is_right(void)
{
#ifdef __AES_ISE_SBOX4__
    libaes_masked_key key;
    char block[16] = {0};

    libaes_masked_set_key(&key, block, NULL, 16, draw, NULL);
    libaes_masked_encrypt(&key, block, block);
    if (memcmp(block, "\x66\xe9\x4b\xd4\xef\x8a\x2c\x3b\x88\x4c\xfa\x59\xca\x34\x2b\x2e", 16))
        return 0;
#endif
    return 1;
}

int main(int argc, char **argv)
{
    double kept = two * 3;
    int a = next(argc), b = next(a);

    (void)argv;
    libaes_scrub();
    printf("%d %d %d %g ", argc, a, b, kept);
    printf("%g %.3f ", pow(two, 10) + atof("0.5"), (double)(sqrtf(two) / expf(two)));
    printf("%lld %lld ", big * big / 97, ++counter);
    printf("%s %d", strdup(tag()), des_is_right() && masked_is_right());
}
