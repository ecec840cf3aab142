/* A fast tick seals packets while the program does, on each back end that keeps no state in the
   CPU.  The last line says whether one that does keep state goes wrong, as it must. */
#include <board.h>
#include <libaes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { INTERRUPTS = 12, LEN = 37 };

static const struct backend {
    const char *name;
    bool is_stateful;
    libaes_enc_key_setter *enc;
    libaes_dec_key_setter *dec;
} backends[] = {
#define LIBAES_BACKEND_ROW(name, units, constant_time, stateful, ...)                              \
    {#name, stateful, libaes_##name##_set_enc_key, libaes_##name##_set_dec_key},                   \
        {#name "_small", stateful, libaes_##name##_small_set_enc_key,                              \
         libaes_##name##_small_set_dec_key},
#include <libaes/backends.def>
};

static const libaes_ghash_impl *const hashes[] = {
#define LIBAES_GHASH_ROW(name, ...) &libaes_ghash_##name,
#include <libaes/ghashes.def>
};

/* One for the program and one for the handler. */
static struct side {
    libaes_gcm_key gcm;
    libaes_dec_key dec;
    struct result {
        uint8_t sealed[LEN], tag[16], block[16];
    } expected;
} sides[2];

static volatile unsigned interrupts, faults;

static struct result work(const struct side *side)
{
    static const uint8_t text[LEN + 1] = "neither side may see the other's data";
    struct result result;

    libaes_gcm_seal(&side->gcm, text, 12, text, 5, text + 1, result.sealed, LEN, result.tag, 16);
    libaes_decrypt(&side->dec, text, result.block);
    return result;
}

static void check(const struct side *side)
{
    struct result result = work(side);

    if (memcmp(&result, &side->expected, sizeof result) != 0)
        faults = 1;
}

/* The program gets a few hundred instructions between any two. */
static void on_tick(unsigned line)
{
    (void)line;
    check(&sides[1]);
    board_start_tick(1 + (300 + ++interrupts * 37 % 400) * NANOSECONDS / 1000, on_tick);
}

static bool survives(const struct backend *backend, const libaes_ghash_impl *hash)
{
    for (int i = 0; i < 2; i++) {
        const char *raw = &"a key for each of the two sides, 0123456789"[i];

        libaes_gcm_set_key_with(&sides[i].gcm, raw, 16 + 16 * i, backend->enc, hash);
        backend->dec(&sides[i].dec, raw, 16 + 16 * i);
        sides[i].expected = work(&sides[i]);
    }
    interrupts = faults = 0;
    board_start_tick(1, on_tick);
    while (interrupts < INTERRUPTS)
        check(&sides[0]);
    board_stop_tick();
    return !faults;
}

int main(void)
{
    bool stateful_fails = false;

    for (size_t i = 0; i < sizeof backends / sizeof *backends; i++) {
        bool holds = survives(&backends[i], hashes[i % (sizeof hashes / sizeof *hashes)]);

        if (backends[i].is_stateful)
            stateful_fails |= !holds;
        else
            printf("%s: %s\n", holds ? "PASS" : "FAIL", backends[i].name);
    }
    printf("%s: a stateful back end goes wrong\n", stateful_fails ? "PASS" : "FAIL");
    return 0;
}
