/* The program whose extension instructions are replayed: every back end of libaes and of
   liblegacy-ciphers that uses a unit, and GHASH on clmul.  SPDX-License-Identifier: MIT */
#include <legacy_ciphers.h>
#include <libaes/block.h>
#include <libaes/ghash.h>
#include <string.h>

static const _Alignas(4) char key[] = "Thirty-two bytes of key material";
static const _Alignas(4) char plain[] = "One whole block.";
static _Alignas(4) char block[16];

#define ROUND_TRIP(prefix, types, key_len, encrypt, decrypt, block_size)                           \
    {                                                                                              \
        types##_enc_key forward;                                                                   \
        types##_dec_key backward;                                                                  \
                                                                                                   \
        wrong |= prefix##_set_enc_key(&forward, key, key_len);                                     \
        wrong |= prefix##_set_dec_key(&backward, key, key_len);                                    \
        encrypt(&forward, plain, block);                                                           \
        decrypt(&backward, block, block);                                                          \
        wrong |= memcmp(block, plain, block_size);                                                 \
    }

#define LIBAES_BACKEND_ROW(name, units, ...)                                                       \
    if (strcmp(units, "none"))                                                                     \
    ROUND_TRIP(libaes_##name, libaes, 16, libaes_encrypt, libaes_decrypt, 16)

#define KEY_LENGTH_des 8
#define KEY_LENGTH_des3 24
#define KEY_LENGTH_idea 16
#define LEGACY_ROUND_TRIP(prefix, key_len)                                                         \
    ROUND_TRIP(prefix, prefix, key_len, prefix##_encrypt, prefix##_decrypt, 8)

/* With desperm alone nearly every instruction is an ordinary one. */
#define LEGACY_ROW(cipher, backend, units, ...)                                                    \
    if (strcmp(units, "none") && strcmp(units, "desperm"))                                         \
    LEGACY_ROUND_TRIP(legacy_##cipher##_##backend, KEY_LENGTH_##cipher)

/* An instruction that changes a unit's state, right behind one that can trap. */
static void desf_behind_save(void)
{
#ifdef __sparc__
    __asm__ volatile(".aes_ise desf\n"
                     "mov 0x123, %%o0\n"
                     "deskey %%o0, %%o0, 0\n"
                     ".rept 16\n"
                     "save %%sp, -96, %%sp\n"
                     "desf %%i0, %%i0, %%i0\n"
                     "restore\n"
                     ".endr"
                     :
                     :
                     : "o0");
#endif
}

int main(void)
{
    libaes_ghash_key hash_key;
    libaes_ghash_state hash = {{0}};
    int wrong = 0;

#include <libaes/backends.def>
    LEGACY_BACKENDS(LEGACY_ROW)
    libaes_ghash_set_key_with(&hash_key, key, &libaes_ghash_clmul);
    libaes_ghash_update(&hash_key, &hash, key, 2);
    desf_behind_save();
    return wrong != 0;
}
