/* There are no files, calendar or entropy until the program defines these calls itself.
   SPDX-License-Identifier: MIT */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "absent.h"

ABSENT(int _open(const char *path, int how, ...))
ABSENT(int _fcntl(int fd, int command, ...))
ABSENT(int _stat(const char *path, struct stat *status))
ABSENT(int _link(const char *from, const char *to))
ABSENT(int _unlink(const char *path))
ABSENT(int _rename(const char *from, const char *to))
ABSENT(int access(const char *path, int how))
ABSENT(int _mkdir(const char *path, mode_t mode))
ABSENT(int _gettimeofday(struct timeval *now, void *zone))
ABSENT(int _getentropy(void *buffer, size_t size))
