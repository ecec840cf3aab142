/* See cache.h.  SPDX-License-Identifier: MIT */
#include "cache.h"

#include <string.h>

#include "images.h"

struct cache_line {
    uint64_t valid; /* a bit for each word */
    uint32_t number;
    int region;
};

struct cache icache, dcache;

enum { OUTSIDE_IMAGES, MOST_REGIONS = 1 << 22 };

static uint32_t region_starts[MOST_REGIONS];
static unsigned regions = OUTSIDE_IMAGES + 1;

bool add_region(uint32_t start)
{
    if (regions == MOST_REGIONS)
        return false;
    region_starts[regions++] = start;
    return true;
}

static int region_at(uint32_t address)
{
    const struct image *image = image_at(address);

    if (!image || !image->regions.count)
        return OUTSIDE_IMAGES;
    unsigned low = image->regions.first, high = low + image->regions.count - 1;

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
        .set_mask = shape.size / shape.line / shape.ways - 1,
        .lines = g_new0(struct cache_line, shape.size / shape.line),
        .evictions = g_hash_table_new(g_int64_hash, g_int64_equal),
    };
}

void cache_empty(struct cache *cache)
{
    cache->run_bytes = 0;
    if (cache->lines)
        memset(cache->lines, 0, cache->shape.size / cache->shape.line * sizeof *cache->lines);
}

static struct eviction *find_eviction(struct cache *cache, int region, int victim)
{
    gint64 key = (gint64)region * (MOST_REGIONS + 1) + victim;
    struct eviction *eviction = g_hash_table_lookup(cache->evictions, &key);

    if (!eviction) {
        eviction = g_new(struct eviction, 1);
        *eviction = (struct eviction){key, region, victim, 0};
        g_hash_table_add(cache->evictions, eviction);
    }
    return eviction;
}

static bool is_in_region(uint32_t address, unsigned region)
{
    return region != OUTSIDE_IMAGES && region_starts[region] <= address &&
           address < region_starts[region + 1];
}

/* Returns the region of ADDRESS.  A miss near it has mostly been just like this one before. */
static int count_miss(struct cache *cache, uint32_t address, int victim)
{
    unsigned place = ((address >> cache->line_shift) * 0x9E3779B1u >> 20) + (unsigned)victim;
    struct eviction **recent = &cache->recent[place % G_N_ELEMENTS(cache->recent)];

    if (!*recent || (*recent)->victim != victim || !is_in_region(address, (*recent)->region))
        *recent = find_eviction(cache, region_at(address), victim);
    (*recent)->count++;
    cache->misses++;
    return (*recent)->region;
}

/* The valid bits of BYTES bytes from ADDRESS, within one line. */
static uint64_t bits_of(const struct cache *cache, uint32_t address, unsigned bytes)
{
    return UINT64_MAX >> (64 - bytes / 4) << (address & (cache->shape.line - 1)) / 4;
}

static struct cache_line *set_of(const struct cache *cache, uint32_t address)
{
    return &cache->lines[(address >> cache->line_shift & cache->set_mask) * cache->shape.ways];
}

static struct cache_line *find_line(const struct cache *cache, uint32_t address)
{
    struct cache_line *set = set_of(cache, address);

    for (unsigned way = 0; way < cache->shape.ways; way++)
        if (set[way].valid && set[way].number == address >> cache->line_shift)
            return &set[way];
    return NULL;
}

/* A set is in order of last use, so its last line is the one to replace. */
static __attribute__((noinline)) unsigned read_in_general(struct cache *cache, uint32_t address)
{
    struct cache_line *set = set_of(cache, address), *found = find_line(cache, address);
    struct cache_line *place = found ? found : &set[cache->shape.ways - 1], line = *place;
    unsigned bytes = 0;

    if (!found || !(line.valid & bits_of(cache, address, 4))) {
        uint32_t part = address & -cache->shape.fill;
        uint32_t start = cache->shape.streams ? address : part;
        int region = count_miss(cache, address, line.valid && !found ? line.region : NO_REGION);

        bytes = part + cache->shape.fill - start;
        line = (struct cache_line){(found ? line.valid : 0) | bits_of(cache, start, bytes),
                                   address >> cache->line_shift, region};
    }
    for (; place != set; place--)
        place[0] = place[-1];
    set[0] = line;
    return bytes / 4;
}

unsigned cache_read(struct cache *cache, uint32_t address)
{
    const struct cache_line *latest = set_of(cache, address);

    cache->accesses++;
    if (latest->number == address >> cache->line_shift &&
        latest->valid & bits_of(cache, address, 4))
        return 0;
    return read_in_general(cache, address);
}

unsigned cache_fetch(struct cache *cache, uint32_t address)
{
    if (address - cache->run_start < cache->run_bytes) {
        cache->accesses++;
        return 0;
    }
    unsigned words = cache_read(cache, address);
    uint64_t valid = set_of(cache, address)->valid >> (address & (cache->shape.line - 1)) / 4;

    cache->run_start = address;
    cache->run_bytes = 4 * __builtin_ctzll(~valid | UINT64_C(1) << 63);
    return words;
}

void cache_write_word(struct cache *cache, uint32_t address)
{
    struct cache_line *line = find_line(cache, address);

    if (line)
        line->valid |= bits_of(cache, address, 4);
}

static uint32_t next_line(const struct cache *cache, uint32_t address)
{
    return (address | (cache->shape.line - 1)) + 1;
}

uint32_t cache_first_miss(const struct cache *cache, uint32_t start, uint32_t end)
{
    for (; start < end; start = next_line(cache, start)) {
        const struct cache_line *line = find_line(cache, start);
        uint64_t wanted = bits_of(cache, start, MIN(end, next_line(cache, start)) - start);
        uint64_t lacking = wanted & ~(line ? line->valid : 0);

        if (lacking)
            return (start & -cache->shape.line) + 4 * __builtin_ctzll(lacking);
    }
    return end;
}

void cache_read_held(struct cache *cache, uint32_t start, uint32_t end)
{
    cache->accesses += (end - start) / 4;
    cache->run_bytes = 0;
    for (; cache->shape.ways > 1 && start < end; start = next_line(cache, start))
        read_in_general(cache, start);
}
