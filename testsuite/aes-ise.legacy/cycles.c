/* Calls every function of every back end once, on aligned data, for `aes-ise profile`.  CBC gets
   16 blocks. */
#include <legacy_ciphers.h>

#define KEY_LENGTH_des 8
#define KEY_LENGTH_des3 24
#define KEY_LENGTH_idea 16

#define CALL_DIRECTION(prefix, key_len, enc, encrypt)                                              \
    {                                                                                              \
        prefix##_##enc##_key expanded;                                                             \
                                                                                                   \
        prefix##_set_##enc##_key_aligned(&expanded, key);                                          \
        status |= prefix##_set_##enc##_key(&expanded, key, key_len);                               \
        prefix##_##encrypt(&expanded, data, data);                                                 \
        status |= prefix##_cbc_##encrypt(&expanded, (uint8_t *)iv, data, data, sizeof data);       \
    }
#define CALL(cipher, backend, ...)                                                                 \
    CALL_DIRECTION(legacy_##cipher##_##backend, KEY_LENGTH_##cipher, enc, encrypt)                 \
    CALL_DIRECTION(legacy_##cipher##_##backend, KEY_LENGTH_##cipher, dec, decrypt)

int main(void)
{
    static uint32_t key[6] = {1, 2, 3, 4, 5, 6}, iv[2], data[32];
    int status = LEGACY_OK;

    LEGACY_BACKENDS(CALL)
    return status != LEGACY_OK;
}
