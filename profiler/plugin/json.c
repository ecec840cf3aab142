/* See json.h.  SPDX-License-Identifier: MIT */
#include "json.h"

#include <inttypes.h>

GString *json;

void json_number(const char *name, uint64_t value)
{
    json_put("\"%s\":%" PRIu64 ",", name, value);
}

void json_end(char bracket)
{
    if (json->str[json->len - 1] == ',')
        g_string_truncate(json, json->len - 1);
    json_put("%c,", bracket);
}
