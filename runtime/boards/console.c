/* Standard input, output and error on the UART.  SPDX-License-Identifier: MIT */
#include <sys/stat.h>
#include <unistd.h>

#include "devices.h"

/* A serial line has no end of file, so a terminal's control characters stand in. */
enum { END_OF_FILE = 0x04, LITERAL_NEXT = 0x16 };

static bool is_console(int fd)
{
    if (fd >= STDIN_FILENO && fd <= STDERR_FILENO)
        return true;
    errno = EBADF;
    return false;
}

/* On its own, so that a profile shows the time spent waiting apart from the work. */
__attribute__((noipa)) void __board_await_input(void)
{
    while (!__board_has_input())
        continue;
}

static unsigned char next_byte(void)
{
    __board_await_input();
    return __board_get();
}

/* Returns at the end of a line, as a terminal does. */
REPLACEABLE _READ_WRITE_RETURN_TYPE _read(int fd, void *buffer, size_t size)
{
    static bool ended;
    unsigned char *bytes = buffer;
    size_t count = 0;

    if (!is_console(fd))
        return -1;
    while (count < size && !ended) {
        unsigned char byte = next_byte();

        ended = byte == END_OF_FILE;
        if (!ended)
            bytes[count++] = byte == LITERAL_NEXT ? next_byte() : byte;
        if (byte == '\n' || byte == '\r')
            break;
    }
    return count;
}

REPLACEABLE _READ_WRITE_RETURN_TYPE _write(int fd, const void *buffer, size_t size)
{
    const unsigned char *bytes = buffer;

    if (!is_console(fd))
        return -1;
    for (size_t i = 0; i < size; i++)
        __board_put(bytes[i]);
    return size;
}

REPLACEABLE int _close(int fd)
{
    return is_console(fd) ? 0 : -1;
}

REPLACEABLE off_t _lseek(int fd, off_t offset, int whence)
{
    (void)offset, (void)whence;
    return is_console(fd) ? fail_with(ESPIPE) : -1;
}

REPLACEABLE int _fstat(int fd, struct stat *status)
{
    if (!is_console(fd))
        return -1;
    *status = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

REPLACEABLE int _isatty(int fd)
{
    return is_console(fd);
}
