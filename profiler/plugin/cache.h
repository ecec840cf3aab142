/* Set-associative caches with LRU replacement, and a record of what evicts what.
   SPDX-License-Identifier: MIT */
#ifndef CACHE_H
#define CACHE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* In bytes, all powers of two.  A miss fetches FILL bytes of a line. */
struct cache_shape {
    unsigned size, line, ways, fill, miss_cycles;
};

/* Misses in one region of memory that displaced a line of another, or nothing. */
struct eviction {
    gint64 key;
    int region, victim;
    uint64_t count;
};

enum { NO_REGION = -1 };

struct cache {
    struct cache_shape shape;
    unsigned line_shift, fill_shift, set_mask;
    struct cache_line *lines; /* NULL while the cache is off */
    uint64_t accesses, misses;
    GHashTable *evictions; /* a set of struct eviction */
};

extern struct cache icache, dcache;

/* Regions are numbered as they are added, by rising address, the first at 0. */
bool add_region(uint32_t start);
void cache_create(struct cache *, struct cache_shape);
bool cache_misses(struct cache *, uint32_t address);

#endif
