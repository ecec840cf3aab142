/* What libcrypto asks of POSIX and newlib lacks: a system with one user and no directories.
   A program may define any of these itself.  SPDX-License-Identifier: MIT */
#include <dirent.h>
#include <errno.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

/* OpenSSL's own reference is weak, which would leave it out of the program. */
int (*const libaes_openssl_entropy)(void *, size_t) = getentropy;

REPLACEABLE DIR *opendir(const char *path)
{
    (void)path;
    errno = ENOSYS;
    return NULL;
}

REPLACEABLE struct dirent *readdir(DIR *directory)
{
    (void)directory;
    errno = EBADF;
    return NULL;
}

REPLACEABLE int closedir(DIR *directory)
{
    (void)directory;
    errno = EBADF;
    return -1;
}

REPLACEABLE uid_t getuid(void)
{
    return 0;
}

REPLACEABLE uid_t geteuid(void)
{
    return 0;
}

REPLACEABLE gid_t getgid(void)
{
    return 0;
}

REPLACEABLE gid_t getegid(void)
{
    return 0;
}

/* A board's runtime has only usleep. */
REPLACEABLE unsigned sleep(unsigned seconds)
{
    while (seconds > 0 && usleep(1000000) == 0)
        seconds--;
    return seconds;
}
