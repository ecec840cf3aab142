/* A board has no files, clock or entropy until the program defines these calls itself.
   SPDX-License-Identifier: MIT */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

#include "runtime.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define ABSENT(declaration)                                                                        \
    REPLACEABLE declaration                                                                        \
    {                                                                                              \
        return fail_with(ENOSYS);                                                                  \
    }

ABSENT(int open(const char *path, int how, ...))
ABSENT(int fcntl(int fd, int command, ...))
ABSENT(int stat(const char *path, struct stat *status))
ABSENT(int link(const char *from, const char *to))
ABSENT(int unlink(const char *path))
ABSENT(int _rename(const char *from, const char *to))
ABSENT(int access(const char *path, int how))
ABSENT(int mkdir(const char *path, mode_t mode))
ABSENT(int gettimeofday(struct timeval *now, void *zone))
ABSENT(clock_t times(struct tms *used))
ABSENT(int usleep(useconds_t microseconds))
ABSENT(int getentropy(void *buffer, size_t size))
