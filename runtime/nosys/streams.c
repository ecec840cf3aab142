/* Under nosys.specs there is no console until the program defines these calls itself.
   SPDX-License-Identifier: MIT */
#include <sys/stat.h>
#include <unistd.h>

#include "absent.h"

ABSENT(_READ_WRITE_RETURN_TYPE _read(int fd, void *buffer, size_t size))
ABSENT(_READ_WRITE_RETURN_TYPE _write(int fd, const void *buffer, size_t size))
ABSENT(int _close(int fd))
ABSENT(off_t _lseek(int fd, off_t offset, int whence))
ABSENT(int _fstat(int fd, struct stat *status))

REPLACEABLE int _isatty(int fd)
{
    errno = ENOSYS;
    return 0;
}
