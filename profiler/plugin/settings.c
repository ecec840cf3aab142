/* Reads the settings file.  SPDX-License-Identifier: MIT */
#include "settings.h"

#include <inttypes.h>

#include "cache.h"
#include "calls.h"
#include "dataflow/shadow.h"
#include "images.h"

struct settings settings = {.most_instructions = UINT64_MAX};

#define AS_NAME(kind, text, ...) text,
static const char *const kind_names[KINDS] = {EACH_KIND(AS_NAME)};

#define EACH_NUMBER(X)                                                                             \
    X(counts), X(lists_instructions), X(entry), X(stack_limit), X(issues_pairs), X(unit_count),    \
        X(flags_delay), X(y_delay), X(jump_bubbles), X(holds_branches), X(predicts_branches),      \
        X(holds_carry), X(holds_psr), X(windows), X(overflow_cycles), X(underflow_cycles),         \
        X(trap_cycles), X(bus_lead), X(word_cycles), X(data_first), X(steps_to_memory),            \
        X(miss_turnaround), X(stores_validate), X(follows), X(input_is_secret),                    \
        X(multiply_varies), X(samples), X(is_dynamic), X(watches)
#define AS_TEXT(name) #name
#define AS_PLACE(name) &settings.name
static const char *const number_names[] = {EACH_NUMBER(AS_TEXT)};
static unsigned *const numbers[] = {EACH_NUMBER(AS_PLACE)};

static bool read_cost(FILE *file)
{
    char name[32];
    struct cost cost;

    if (fscanf(file, "%31s %u %u %u", name, &cost.issue, &cost.latency, &cost.busy) != 4)
        return false;
    for (unsigned kind = 0; kind < KINDS; kind++)
        if (!strcmp(name, kind_names[kind])) {
            settings.costs[kind] = cost;
            return true;
        }
    return false;
}

static bool read_units(FILE *file, aes_ise_set *set)
{
    aes_ise_text list, error;

    return fscanf(file, "%1023s", list.text) == 1 && aes_ise_parse_units(list.text, set, &error);
}

static bool read_unit_cost(FILE *file)
{
    aes_ise_set set = 0;
    struct cost cost = {0};

    if (!read_units(file, &set) || fscanf(file, "%u %u", &cost.issue, &cost.latency) != 2)
        return false;
    AES_ISE_FOR_EACH (row)
        if (aes_ise_is_on(set, row))
            settings.extension_costs[row->slot] = cost;
    return true;
}

static bool read_cache(FILE *file, struct cache *cache)
{
    struct cache_shape shape;

    if (fscanf(file, "%u %u %u %u %u %u", &shape.size, &shape.line, &shape.ways, &shape.fill,
               &shape.miss_cycles, &shape.streams) != 6)
        return false;
    cache_create(cache, shape);
    return true;
}

static bool read_secret(FILE *file)
{
    unsigned address, bytes;

    if (fscanf(file, "%u %u", &address, &bytes) != 2)
        return false;
    make_secret(address, bytes, 0);
    return true;
}

static bool read_image(FILE *file)
{
    struct image it = {0};

    return fscanf(file, "%u %u %u %u %u %u %u", &it.start, &it.last, &it.unnamed,
                  &it.functions.first, &it.functions.count, &it.regions.first,
                  &it.regions.count) == 7 &&
           add_image(it);
}

static bool read_values(FILE *file, const char *name)
{
    unsigned start, end, role, checks;

    if (!strcmp(name, "function"))
        return fscanf(file, "%u %u %u %u", &start, &end, &role, &checks) == 4 &&
               add_function(start, end, role, checks);
    if (!strcmp(name, "most_instructions"))
        return fscanf(file, "%" SCNu64, &settings.most_instructions) == 1;
    if (!strcmp(name, "secret"))
        return read_secret(file);
    if (!strcmp(name, "region"))
        return fscanf(file, "%u", &start) == 1 && add_region(start);
    if (!strcmp(name, "image"))
        return read_image(file);
    if (!strcmp(name, "cost"))
        return read_cost(file);
    if (!strcmp(name, "units"))
        return read_units(file, &settings.units);
    if (!strcmp(name, "unit_cost"))
        return read_unit_cost(file);
    if (!strcmp(name, "icache"))
        return read_cache(file, &icache);
    if (!strcmp(name, "dcache"))
        return read_cache(file, &dcache);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!strcmp(name, number_names[i]))
            return fscanf(file, "%u", numbers[i]) == 1;
    return false;
}

bool read_more_settings(const char *path)
{
    FILE *file = fopen(path, "r");
    char name[32];
    bool good = true;

    if (!file) {
        perror(path);
        return false;
    }
    while (good && fscanf(file, "%31s", name) == 1)
        good = read_values(file, name);
    if (!good)
        fprintf(stderr, "%s: bad setting '%s'\n", path, name);
    fclose(file);
    return good;
}

bool read_settings(const char *path)
{
    AES_ISE_FOR_EACH (row)
        settings.extension_costs[row->slot] = (struct cost){row->issue, row->latency, 0};
    return read_more_settings(path);
}
