/* Prints the SHA-256 of 16 KiB of zeros or, given any argument, of standard input.  It uses the
   sha256 unit if that is on.  SPDX-License-Identifier: MIT */
#include <aes_ise.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#if defined __AES_ISE_SHA256__
#define SIGMA aes_ise_sigma
#else
/* The instruction's own definition is plain C, and the compiler folds the immediate into it. */
#include <aes_ise/semantics.h>
#define SIGMA(word, which) aes_ise_do_sigma((aes_ise_operands){.rs1 = (word), .imm = (which)})
#endif

/* The first bits of the fractions of the primes' cube roots. */
static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t big_endian(const uint8_t *bytes)
{
    uint32_t word;

    memcpy(&word, __builtin_assume_aligned(bytes, 4), 4);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap32(word);
}

/* Eight rounds bring the working variables back to their places, so none has to move. */
__attribute__((noipa)) static void compress(uint32_t hash[8], const uint8_t *block)
{
    uint32_t w[64], v[8];

    for (int i = 0; i < 16; i++)
        w[i] = big_endian(block + 4 * i);
#pragma GCC unroll 8
    for (int i = 16; i < 64; i++)
        w[i] = w[i - 16] + SIGMA(w[i - 15], 0) + w[i - 7] + SIGMA(w[i - 2], 1);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        v[i] = hash[i];
    for (int round = 0; round < 64; round += 8) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
#define V(n) v[(n - i) & 7]
            uint32_t choice = V(6) ^ (V(4) & (V(5) ^ V(6)));
            uint32_t majority = V(1) ^ ((V(0) ^ V(1)) & (V(1) ^ V(2)));
            uint32_t sum =
                V(7) + SIGMA(V(4), 3) + choice + round_constants[round + i] + w[round + i];

            V(3) += sum;
            V(7) = sum + SIGMA(V(0), 2) + majority;
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        hash[i] += v[i];
}

static ssize_t read_zeros(size_t room)
{
    static size_t left = 16384;
    size_t count = left < room ? left : room;

    left -= count;
    return count;
}

int main(int argc, char **argv)
{
    /* Likewise of their square roots. */
    uint32_t hash[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                        0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    static _Alignas(4) uint8_t buffer[4096];
    uint64_t bits = 0;
    size_t held = 0;
    ssize_t count;
    char text[65];

    (void)argv;
    while ((count = argc > 1 ? read(0, buffer + held, sizeof buffer - held)
                             : read_zeros(sizeof buffer)) > 0) {
        size_t done = 0;

        bits += 8 * (uint64_t)count;
        for (held += count; held >= 64; held -= 64, done += 64)
            compress(hash, buffer + done);
        memmove(buffer, buffer + done, held);
    }
    size_t end = held < 56 ? 64 : 128;

    memset(buffer + held, 0, end - held);
    buffer[held] = 0x80;
    for (int i = 0; i < 8; i++)
        buffer[end - 1 - i] = (uint8_t)(bits >> 8 * i);
    for (size_t done = 0; done < end; done += 64)
        compress(hash, buffer + done);

    for (int i = 0; i < 64; i++)
        text[i] = "0123456789abcdef"[hash[i / 8] >> (28 - i % 8 * 4) & 15];
    text[64] = '\n';
    return count < 0 || write(1, text, sizeof text) != sizeof text;
}
