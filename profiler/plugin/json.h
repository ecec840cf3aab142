/* The text of the report, as it is being written.  SPDX-License-Identifier: MIT */
#ifndef JSON_H
#define JSON_H

#include <glib.h>
#include <stdint.h>

extern GString *json;

#define json_put(...) g_string_append_printf(json, __VA_ARGS__)
void json_number(const char *name, uint64_t value);

/* Every item is written with a comma after it, which this takes off the last. */
void json_end(char bracket);

#endif
