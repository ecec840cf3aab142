/* See tls_cbc.h.  SPDX-License-Identifier: MIT */
#include "tls_cbc.h"

enum { MOST_PADDING = 256 };

/* All ones if A < B, for numbers below half the range.  The compiler must not see a condition. */
static size_t below(size_t a, size_t b)
{
    size_t mask = 0 - ((a - b) >> (8 * sizeof a - 1));

    __asm__("" : "+r"(mask));
    return mask;
}

static size_t good_padding(const uint8_t *record, size_t len, size_t mac_len)
{
    size_t last = record[len - 1], wrong = 0;

    for (size_t i = 0; i < MOST_PADDING && i < len; i++)
        wrong |= below(i, last + 1) & (record[len - 1 - i] ^ last);
    return below(wrong, 1) & below(last + mac_len, len);
}

/* Each byte goes to its address modulo MAC_LEN, and the ring is then turned by powers of 2. */
static void copy_mac(const uint8_t *record, size_t len, size_t start, uint8_t mac[], size_t mac_len)
{
    uint8_t ring[EVP_MAX_MD_SIZE] = {0};
    size_t reach = mac_len + MOST_PADDING, turn = 0;

    __asm__("" : "+r"(start));
    for (size_t i = len > reach ? len - reach : 0, place = 0; i < len; i++) {
        size_t at = i;

        /* Or the compiler counts from START, and the addresses depend on it in form. */
        __asm__("" : "+r"(at));
        ring[place] |= record[i] & ~below(at, start) & below(at, start + mac_len);
        turn |= place & below(at ^ start, 1);
        place = place + 1 < mac_len ? place + 1 : 0;
    }
    for (size_t step = 1; step < mac_len; step *= 2) {
        size_t moves = below(0, turn & step);

        for (size_t i = 0; i < mac_len; i++)
            mac[i] =
                (ring[i + step - (i + step < mac_len ? 0 : mac_len)] & moves) | (ring[i] & ~moves);
        memcpy(ring, mac, mac_len);
    }
    memcpy(mac, ring, mac_len);
}

size_t open_tls_padding(const uint8_t *record, size_t *len, uint8_t mac[], size_t mac_len)
{
    size_t whole = *len, is_good = good_padding(record, whole, mac_len);
    uint8_t real[EVP_MAX_MD_SIZE];

    *len -= mac_len + (is_good & (record[whole - 1] + 1u));
    if (!mac_len)
        return is_good;
    copy_mac(record, whole, *len, real, mac_len);
    for (size_t i = 0; i < mac_len; i++)
        mac[i] = (real[i] & is_good) | (mac[i] & ~is_good);
    return is_good;
}
