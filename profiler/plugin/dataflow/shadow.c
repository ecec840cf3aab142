/* See shadow.h.  SPDX-License-Identifier: MIT */
#include "shadow.h"

#include <glib.h>

#include "../settings.h"

enum { PAGE_BITS = 14, PAGE_BYTES = 1 << PAGE_BITS, PER_WINDOW = 16 };

/* A page exists once it has held a secret. */
static struct page {
    uint8_t secret[PAGE_BYTES];
    uint32_t writers[PAGE_BYTES / 4];
} * pages[1 << (32 - PAGE_BITS)];

static struct shadow registers[PLACES + 1], windowed[WINDOWS * PER_WINDOW];

bool secret_has_arrived;
unsigned current_window;

struct shadow *window_shadow(unsigned window, unsigned reg)
{
    return &windowed[(window * PER_WINDOW + reg - FIRST_OUT) % G_N_ELEMENTS(windowed)];
}

struct shadow *register_shadow(unsigned place)
{
    if (settings.is_sparc && place >= FIRST_OUT && place < FLOAT)
        return window_shadow(current_window, place);
    return &registers[place];
}

/* Malta shows its memory twice, with and without the cache. */
static struct page **page_of(uint32_t address)
{
    enum { KERNEL_SEGMENTS = 2, UNCACHED = 0x20000000 };

    if (!settings.is_sparc && settings.is_board && address >> 30 == KERNEL_SEGMENTS)
        address &= ~UNCACHED;
    return &pages[address >> PAGE_BITS];
}

static unsigned shift_of(unsigned byte, unsigned bytes)
{
    return 8 * (settings.is_big_endian ? bytes - 1 - byte : byte);
}

struct shadow load_shadow(uint32_t address, unsigned bytes)
{
    struct shadow shadow = {0};

    for (unsigned i = 0; i < bytes; i++, address++) {
        const struct page *page = *page_of(address);

        if (page && page->secret[address % PAGE_BYTES]) {
            shadow.secret |= (uint32_t)page->secret[address % PAGE_BYTES] << shift_of(i, bytes);
            shadow.writer = page->writers[address % PAGE_BYTES / 4];
        }
    }
    return shadow;
}

static void store_byte(uint32_t address, uint8_t secret, uint32_t writer)
{
    struct page **page = page_of(address);

    if (secret && !*page)
        *page = g_new0(struct page, 1);
    if (*page)
        (*page)->secret[address % PAGE_BYTES] = secret;
    if (secret)
        (*page)->writers[address % PAGE_BYTES / 4] = writer;
}

void store_shadow(uint32_t address, unsigned bytes, struct shadow shadow)
{
    for (unsigned i = 0; i < bytes; i++)
        store_byte(address + i, shadow.secret >> shift_of(i, bytes), shadow.writer);
}

void make_secret(uint32_t address, uint32_t bytes, uint32_t writer)
{
    secret_has_arrived |= bytes > 0;
    for (; bytes > 0; bytes--)
        store_byte(address++, UINT8_MAX, writer);
}

bool make_public(uint32_t address, uint32_t bytes)
{
    bool was_secret = false;

    while (bytes > 0) {
        struct page *page = *page_of(address);
        uint32_t start = address % PAGE_BYTES, count = MIN(bytes, PAGE_BYTES - start);

        for (uint32_t i = start; page && i < start + count; i++) {
            was_secret |= page->secret[i];
            page->secret[i] = 0;
        }
        address += count;
        bytes -= count;
    }
    return was_secret;
}
