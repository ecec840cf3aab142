/* See link.h.  SPDX-License-Identifier: MIT */
#include "link.h"

#include <libaes.h>
#include <string.h>

/* No call below goes deeper, even with an interrupt on top, as `aes-ise leak --residue` shows. */
enum { SCRUBBED_BYTES = 1024 };

/* A product has its own, from fuses or a key store. */
static const uint8_t master_key[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                       11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

static libaes_gcm_key key;
static uint32_t frame_number;

/* A product keeps this through a loss of power.  If not, a replayed command repeats nonces. */
static uint16_t key_number;

bool link_rekey(const uint8_t command[LINK_REKEY_BYTES])
{
    libaes_dec_key unwrapping;
    struct {
        uint8_t unused[6], number[2], key[32];
    } opened;
    size_t length;

    /* The size build, since this is rare. */
    LIBAES_IN_BACKEND(small_set_dec_key)(&unwrapping, master_key, sizeof master_key);
    bool is_good = libaes_kw_unwrap(&unwrapping, NULL, command, &opened, LINK_REKEY_BYTES,
                                    sizeof opened, &length) == LIBAES_OK;
    uint16_t number = libaes_public_value(opened.number[0] << 8 | opened.number[1]);

    is_good = is_good && number > key_number;
    if (is_good) {
        libaes_gcm_set_key(&key, opened.key, sizeof opened.key);
        key_number = number;
        frame_number = 0;
    }
    libaes_wipe(&unwrapping, sizeof unwrapping);
    libaes_wipe(&opened, sizeof opened);
    libaes_scrub_stack(SCRUBBED_BYTES);
    return is_good;
}

bool link_seal(uint8_t *frame, size_t length)
{
    uint32_t number = frame_number;
    _Alignas(4) const uint8_t nonce[12] = {[6] = key_number >> 8, key_number,  number >> 24,
                                           number >> 16,          number >> 8, number};
    uint8_t *data = frame + LINK_HEADER_BYTES;

    if (number == UINT32_MAX)
        return false;
    frame_number++;
    memcpy(frame, nonce + sizeof nonce - LINK_HEADER_BYTES, LINK_HEADER_BYTES);
    bool is_sealed = libaes_gcm_seal(&key, nonce, sizeof nonce, frame, LINK_HEADER_BYTES, data,
                                     data, length, data + length, LINK_TAG_BYTES) == LIBAES_OK;
    libaes_mark_public(data, length + LINK_TAG_BYTES);
    return is_sealed;
}

void link_close(void)
{
    libaes_wipe(&key, sizeof key);
    libaes_scrub_stack(SCRUBBED_BYTES);
}
