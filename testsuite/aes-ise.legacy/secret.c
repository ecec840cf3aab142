/* Runs both directions of the back end that argv[1] names on a key and data from standard input,
   for `aes-ise leak`. */
#include <legacy_ciphers.h>
#include <string.h>
#include <unistd.h>

#define KEY_LENGTH_des 8
#define KEY_LENGTH_des3 24
#define KEY_LENGTH_idea 16

#define CALL_DIRECTION(prefix, key_len, enc, encrypt)                                              \
    {                                                                                              \
        prefix##_##enc##_key expanded;                                                             \
                                                                                                   \
        status |= prefix##_set_##enc##_key(&expanded, secret, key_len);                            \
        prefix##_##encrypt(&expanded, secret + 24, secret + 24);                                   \
        status |= prefix##_cbc_##encrypt(&expanded, secret + 32, secret + 41, secret + 41, 16);    \
    }
#define CALL(cipher, backend, ...)                                                                 \
    if (!strcmp(argv[1], #backend)) {                                                              \
        CALL_DIRECTION(legacy_##cipher##_##backend, KEY_LENGTH_##cipher, enc, encrypt)             \
        CALL_DIRECTION(legacy_##cipher##_##backend, KEY_LENGTH_##cipher, dec, decrypt)             \
        return_code = status != LEGACY_OK;                                                         \
    }

int main(int argc, char **argv)
{
    static _Alignas(4) uint8_t secret[64];
    int status = LEGACY_OK, return_code = 2;

    if (argc == 2 && read(0, secret, sizeof secret) == sizeof secret) {
        LEGACY_BACKENDS(CALL)
    }
    return return_code;
}
