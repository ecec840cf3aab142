/* File status through statx, whose layout is the same on every CPU.
   SPDX-License-Identifier: MIT */
#include <stdint.h>
#include <sys/stat.h>

#include "linux.h"

enum {
    LINUX_AT_FDCWD = -100,
    LINUX_AT_SYMLINK_NOFOLLOW = 0x100,
    LINUX_AT_EMPTY_PATH = 0x1000,
    LINUX_STATX_BASIC_STATS = 0x7ff
};

struct linux_timestamp {
    int64_t seconds;
    uint32_t nanoseconds, reserved;
};

struct linux_statx {
    uint32_t mask, block_size;
    uint64_t attributes;
    uint32_t links, user, group;
    uint16_t mode, padding;
    uint64_t inode, size, blocks, attributes_mask;
    struct linux_timestamp accessed, born, changed, modified;
    uint32_t special_major, special_minor, device_major, device_minor;
    uint64_t reserved[14];
};
_Static_assert(sizeof(struct linux_statx) == 256, "the kernel writes 256 bytes");

static struct timespec to_timespec(struct linux_timestamp time)
{
    return (struct timespec){.tv_sec = time.seconds, .tv_nsec = time.nanoseconds};
}

static int stat_at(int directory, const char *path, int how, struct stat *status)
{
    struct linux_statx found;

    if (LINUX(STATX, directory, path, how, LINUX_STATX_BASIC_STATS, &found) < 0)
        return -1;
    if (found.size > INT32_MAX)
        return fail_with(EOVERFLOW);
    *status = (struct stat){
        .st_dev = found.device_major << 8 | found.device_minor,
        .st_ino = found.inode,
        .st_mode = found.mode,
        .st_nlink = found.links,
        .st_uid = found.user,
        .st_gid = found.group,
        .st_rdev = found.special_major << 8 | found.special_minor,
        .st_size = found.size,
        .st_atim = to_timespec(found.accessed),
        .st_mtim = to_timespec(found.modified),
        .st_ctim = to_timespec(found.changed),
        .st_blksize = found.block_size,
        .st_blocks = found.blocks,
    };
    return 0;
}

REPLACEABLE int _fstat(int fd, struct stat *status)
{
    return fd < 0 ? fail_with(EBADF) : stat_at(fd, "", LINUX_AT_EMPTY_PATH, status);
}

REPLACEABLE int _stat(const char *path, struct stat *status)
{
    return stat_at(LINUX_AT_FDCWD, path, 0, status);
}

REPLACEABLE int lstat(const char *path, struct stat *status)
{
    return stat_at(LINUX_AT_FDCWD, path, LINUX_AT_SYMLINK_NOFOLLOW, status);
}
