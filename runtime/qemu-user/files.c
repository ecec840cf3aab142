/* File calls whose arguments Linux takes as they are.  SPDX-License-Identifier: MIT */
#include <sys/stat.h>
#include <unistd.h>

#include "linux.h"

REPLACEABLE int _link(const char *from, const char *to)
{
    return LINUX(LINK, from, to);
}

REPLACEABLE int symlink(const char *target, const char *path)
{
    return LINUX(SYMLINK, target, path);
}

REPLACEABLE ssize_t readlink(const char *path, char *target, size_t size)
{
    return LINUX(READLINK, path, target, size);
}

REPLACEABLE int _unlink(const char *path)
{
    return LINUX(UNLINK, path);
}

REPLACEABLE int _rename(const char *from, const char *to)
{
    return LINUX(RENAME, from, to);
}

REPLACEABLE int access(const char *path, int how)
{
    return LINUX(ACCESS, path, how);
}

REPLACEABLE int chmod(const char *path, mode_t mode)
{
    return LINUX(CHMOD, path, mode);
}

REPLACEABLE int fchmod(int fd, mode_t mode)
{
    return LINUX(FCHMOD, fd, mode);
}

REPLACEABLE mode_t umask(mode_t mask)
{
    return LINUX(UMASK, mask);
}

REPLACEABLE int ftruncate(int fd, off_t size)
{
    return LINUX(FTRUNCATE, fd, size);
}

REPLACEABLE int fsync(int fd)
{
    return LINUX(FSYNC, fd);
}

REPLACEABLE int dup(int fd)
{
    return LINUX(DUP, fd);
}

REPLACEABLE int dup2(int fd, int copy)
{
    return LINUX(DUP2, fd, copy);
}

REPLACEABLE int _mkdir(const char *path, mode_t mode)
{
    return LINUX(MKDIR, path, mode);
}

REPLACEABLE int rmdir(const char *path)
{
    return LINUX(RMDIR, path);
}

REPLACEABLE int chdir(const char *path)
{
    return LINUX(CHDIR, path);
}

REPLACEABLE char *getcwd(char *path, size_t size)
{
    return LINUX(GETCWD, path, size) < 0 ? NULL : path;
}
