/* Reads the settings file.  SPDX-License-Identifier: MIT */
#include "settings.h"

#include "cache.h"
#include "calls.h"

struct settings settings;

#define AS_NAME(kind, text, ...) text,
static const char *const kind_names[KINDS] = {EACH_KIND(AS_NAME)};

#define NUMBER(name) #name, &settings.name
static const struct {
    const char *name;
    unsigned *value;
} numbers[] = {
    {NUMBER(counts)},           {NUMBER(lists_instructions)},
    {NUMBER(traces)},           {NUMBER(entry)},
    {NUMBER(issues_pairs)},     {NUMBER(flags_delay)},
    {NUMBER(holds_branches)},   {NUMBER(predicts_branches)},
    {NUMBER(holds_carry)},      {NUMBER(windows)},
    {NUMBER(y_delay)},          {NUMBER(trap_cycles)},
    {NUMBER(overflow_cycles)},  {NUMBER(miss_turnaround)},
    {NUMBER(underflow_cycles)},
};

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

static bool read_unit_latency(FILE *file)
{
    aes_ise_set set = 0;
    unsigned cycles;

    if (!read_units(file, &set) || fscanf(file, "%u", &cycles) != 1)
        return false;
    for (unsigned row = 0; row < AES_ISE_ROWS; row++)
        if (aes_ise_is_on(set, &aes_ise_insns[row]))
            settings.extension_cycles[aes_ise_insns[row].slot] = cycles;
    return true;
}

static bool read_cache(FILE *file, struct cache *cache)
{
    struct cache_shape shape;

    if (fscanf(file, "%u %u %u %u %u", &shape.size, &shape.line, &shape.ways, &shape.fill,
               &shape.miss_cycles) != 5)
        return false;
    cache_create(cache, shape);
    return true;
}

static bool read_values(FILE *file, const char *name)
{
    unsigned start, end, role;

    if (!strcmp(name, "function"))
        return fscanf(file, "%u %u %u", &start, &end, &role) == 3 && add_function(start, end, role);
    if (!strcmp(name, "region"))
        return fscanf(file, "%u", &start) == 1 && add_region(start);
    if (!strcmp(name, "cost"))
        return read_cost(file);
    if (!strcmp(name, "units"))
        return read_units(file, &settings.units);
    if (!strcmp(name, "unit_latency"))
        return read_unit_latency(file);
    if (!strcmp(name, "icache"))
        return read_cache(file, &icache);
    if (!strcmp(name, "dcache"))
        return read_cache(file, &dcache);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!strcmp(name, numbers[i].name))
            return fscanf(file, "%u", numbers[i].value) == 1;
    return false;
}

bool read_settings(const char *path)
{
    FILE *file = fopen(path, "r");
    char name[32];
    bool good = true;

    if (!file) {
        perror(path);
        return false;
    }
    for (unsigned row = 0; row < AES_ISE_ROWS; row++)
        settings.extension_cycles[aes_ise_insns[row].slot] = aes_ise_insns[row].latency;
    while (good && fscanf(file, "%31s", name) == 1)
        good = read_values(file, name);
    if (!good)
        fprintf(stderr, "%s: bad setting '%s'\n", path, name);
    fclose(file);
    return good;
}
