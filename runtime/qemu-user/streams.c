/* The calls under stdio.  SPDX-License-Identifier: MIT */
#include <stdint.h>
#include <unistd.h>

#include "linux.h"

enum { LINUX_TIOCGWINSZ = 0x40087468 };

REPLACEABLE _READ_WRITE_RETURN_TYPE _read(int fd, void *buffer, size_t size)
{
    return LINUX(READ, fd, buffer, size);
}

REPLACEABLE _READ_WRITE_RETURN_TYPE _write(int fd, const void *buffer, size_t size)
{
    return LINUX(WRITE, fd, buffer, size);
}

REPLACEABLE int _close(int fd)
{
    return LINUX(CLOSE, fd);
}

REPLACEABLE off_t _lseek(int fd, off_t offset, int whence)
{
    int64_t position;

    if (LINUX(LLSEEK, fd, offset < 0 ? -1 : 0, offset, &position, whence) < 0)
        return -1;
    return position == (off_t)position ? (off_t)position : fail_with(EOVERFLOW);
}

REPLACEABLE int _isatty(int fd)
{
    uint16_t window_size[4];

    return LINUX(IOCTL, fd, LINUX_TIOCGWINSZ, window_size) == 0;
}
