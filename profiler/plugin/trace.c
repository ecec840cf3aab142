/* See trace.h.  SPDX-License-Identifier: MIT */
#include "trace.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "calls.h"

static const char *trace_path;
static pid_t owner;
static uint8_t buffer[1 << 18];
static size_t used;
static bool is_whole = true;

/* The guest shares our descriptors and may close any, so none stays open while it runs. */
static void flush(void)
{
    ssize_t bytes = used;

    used = 0;
    if (getpid() != owner)
        return;
    int file = open(trace_path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (file < 0 || write(file, buffer, bytes) != bytes)
        is_whole = false;
    if (file >= 0)
        close(file);
}

bool trace_open(const char *path)
{
    trace_path = path;
    owner = getpid();
    flush();
    return is_whole;
}

void trace_write(const void *data, size_t bytes)
{
    if (used + bytes > sizeof buffer)
        flush();
    memcpy(buffer + used, data, bytes);
    used += bytes;
}

void trace_add(const struct instruction *insn, enum trace_event event, uint32_t value)
{
    uint32_t record[] = {insn->address + event, value};

    if (event == TRACE_PUBLISHED || calls_are_watched())
        trace_write(record, sizeof record);
}

bool trace_close(void)
{
    flush();
    return is_whole;
}
