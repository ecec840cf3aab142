/* See trace.h.  SPDX-License-Identifier: MIT */
#include "trace.h"

#include <fcntl.h>
#include <unistd.h>

#include "calls.h"

enum { BUFFER_WORDS = 1 << 16 };

static const char *trace_path;
static pid_t owner;
static uint32_t buffer[BUFFER_WORDS];
static size_t used;
static bool is_selective, is_whole = true;

/* The guest shares our descriptors and may close any, so none stays open while it runs. */
static void flush(void)
{
    ssize_t bytes = used * sizeof *buffer;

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
    for (unsigned i = 0; i < function_count; i++)
        is_selective |= functions[i].role == ROLE_WATCHED;
    flush();
    return is_whole;
}

void trace_add(const struct instruction *insn, enum trace_event event, uint32_t address)
{
    if (is_selective && !active_with_role[ROLE_WATCHED])
        return;
    buffer[used++] = insn->address + event;
    buffer[used++] = address;
    if (used == BUFFER_WORDS)
        flush();
}

bool trace_close(void)
{
    flush();
    return is_whole;
}
