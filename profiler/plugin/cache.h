/* Set-associative caches with LRU replacement, and a record of what evicts what.
   SPDX-License-Identifier: MIT */
#ifndef CACHE_H
#define CACHE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* In bytes, all powers of two.  A miss fetches a part of a line, of FILL bytes.  If the cache
   streams, the miss fetches that part only from the missed word on. */
struct cache_shape {
    unsigned size, line, ways, fill, miss_cycles, streams;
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
    unsigned line_shift, set_mask;
    struct cache_line *lines; /* NULL while the cache is off */
    uint64_t accesses, misses;
    uint32_t run_start, run_bytes; /* valid words of the line that was fetched from last */
    GHashTable *evictions;         /* a set of struct eviction */
    struct eviction *recent[4096];
};

extern struct cache icache, dcache;

/* Regions are numbered from 1 as they are added.  Those of an image rise, and the last marks its
 * end. */
bool add_region(uint32_t start);
void cache_create(struct cache *, struct cache_shape);
void cache_empty(struct cache *);

/* Returns how many words the read had to fetch, which is 0 for a hit. */
unsigned cache_read(struct cache *, uint32_t address);

/* The same, but quicker for words that mostly follow one another. */
unsigned cache_fetch(struct cache *, uint32_t address);

/* Makes a word valid if its line is present. */
void cache_write_word(struct cache *, uint32_t address);

/* The first word from START that is not in the cache, or else END. */
uint32_t cache_first_miss(const struct cache *, uint32_t start, uint32_t end);

/* Reads words that are all in the cache. */
void cache_read_held(struct cache *, uint32_t start, uint32_t end);

#endif
