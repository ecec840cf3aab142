/* See cache.h.  SPDX-License-Identifier: MIT */
#include "cache.h"

struct cache_line {
    uint64_t valid; /* a bit for each part that one miss fetches */
    uint32_t number;
    int region;
};

struct cache icache, dcache;

static uint32_t *region_starts;
static unsigned regions;

bool add_region(uint32_t start)
{
    if (regions ? start <= region_starts[regions - 1] : start != 0)
        return false;
    region_starts = g_renew(uint32_t, region_starts, regions + 1);
    region_starts[regions++] = start;
    return true;
}

static int region_at(uint32_t address)
{
    unsigned low = 0, high = regions;

    while (high - low > 1) {
        unsigned middle = (low + high) / 2;
        *(region_starts[middle] <= address ? &low : &high) = middle;
    }
    return low;
}

void cache_create(struct cache *cache, struct cache_shape shape)
{
    *cache = (struct cache){
        .shape = shape,
        .line_shift = __builtin_ctz(shape.line),
        .fill_shift = __builtin_ctz(shape.fill),
        .set_mask = shape.size / shape.line / shape.ways - 1,
        .lines = g_new0(struct cache_line, shape.size / shape.line),
        .evictions = g_hash_table_new(g_int64_hash, g_int64_equal),
    };
}

static void count_miss(struct cache *cache, int region, int victim)
{
    gint64 key = (gint64)region * (regions + 1) + victim;
    struct eviction *eviction = g_hash_table_lookup(cache->evictions, &key);

    if (!eviction) {
        eviction = g_new(struct eviction, 1);
        *eviction = (struct eviction){key, region, victim, 0};
        g_hash_table_add(cache->evictions, eviction);
    }
    eviction->count++;
    cache->misses++;
}

bool cache_misses(struct cache *cache, uint32_t address)
{
    uint32_t number = address >> cache->line_shift;
    uint64_t part = (uint64_t)1 << ((address & (cache->shape.line - 1)) >> cache->fill_shift);
    struct cache_line *set = &cache->lines[(number & cache->set_mask) * cache->shape.ways];
    unsigned way = 0;

    /* A set is in order of last use, so the search ends at the line or at the one to replace. */
    while (way + 1 < cache->shape.ways && !(set[way].valid && set[way].number == number))
        way++;
    struct cache_line line = set[way];
    bool is_present = line.valid && line.number == number;
    bool misses = !is_present || !(line.valid & part);

    cache->accesses++;
    if (misses) {
        int region = region_at(address);

        count_miss(cache, region, line.valid && !is_present ? line.region : NO_REGION);
        line = (struct cache_line){(is_present ? line.valid : 0) | part, number, region};
    }
    for (; way; way--)
        set[way] = set[way - 1];
    set[0] = line;
    return misses;
}
