/* The calls that take open flags, which Linux numbers differently.  SPDX-License-Identifier: MIT */
#include <fcntl.h>
#include <stdarg.h>
#include <stddef.h>

#include "linux.h"

static const struct {
    int newlib_bits, linux_bits;
} flags[] = {
    {O_APPEND, 0x8},
    {O_CREAT, PER_CPU(0x200, 0x100)},
    {O_TRUNC, PER_CPU(0x400, 0x200)},
    {O_EXCL, PER_CPU(0x800, 0x400)},
    {O_SYNC, PER_CPU(0x802000, 0x4010)},
    {O_NONBLOCK, PER_CPU(0x4000, 0x80)},
    {O_NOCTTY, PER_CPU(0x8000, 0x800)},
    {O_DIRECTORY, 0x10000},
    {O_NOFOLLOW, 0x20000},
    {O_CLOEXEC, PER_CPU(0x400000, 0x80000)},
};

static int to_linux(int newlib_bits)
{
    int result = newlib_bits & O_ACCMODE;

    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (newlib_bits & flags[i].newlib_bits)
            result |= flags[i].linux_bits;
    return result;
}

static int from_linux(int linux_bits)
{
    int result = linux_bits & O_ACCMODE;

    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (linux_bits & flags[i].linux_bits)
            result |= flags[i].newlib_bits;
    return result;
}

REPLACEABLE int _open(const char *path, int how, ...)
{
    va_list rest;

    va_start(rest, how);
    int mode = how & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return LINUX(OPEN, path, to_linux(how), mode);
}

REPLACEABLE int creat(const char *path, mode_t mode)
{
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

REPLACEABLE int _fcntl(int fd, int command, ...)
{
    va_list rest;

    va_start(rest, command);
    int argument = command == F_GETFD || command == F_GETFL ? 0 : va_arg(rest, int);
    va_end(rest);

    /* These five commands have the same numbers everywhere. */
    switch (command) {
    case F_DUPFD:
    case F_GETFD:
    case F_SETFD:
        return LINUX(FCNTL, fd, command, argument);
    case F_SETFL:
        return LINUX(FCNTL, fd, command, to_linux(argument));
    case F_GETFL: {
        int result = LINUX(FCNTL, fd, command);
        return result < 0 ? result : from_linux(result);
    }
    default:
        return fail_with(EINVAL);
    }
}
