/* The Linux system calls that user-mode QEMU serves.  SPDX-License-Identifier: MIT */
#ifndef LINUX_H
#define LINUX_H

#include "runtime.h"

/* Linux numbers calls, flags, errors and signals differently on each CPU. */
#ifdef __sparc__
#define PER_CPU(sparc, mips) (sparc)
#else
#define PER_CPU(sparc, mips) (mips)
#endif

enum linux_call {
    LINUX_READ = 3,
    LINUX_WRITE = 4,
    LINUX_OPEN = 5,
    LINUX_CLOSE = 6,
    LINUX_LINK = 9,
    LINUX_UNLINK = 10,
    LINUX_CHDIR = 12,
    LINUX_CHMOD = 15,
    LINUX_GETPID = 20,
    LINUX_ACCESS = 33,
    LINUX_KILL = 37,
    LINUX_DUP = 41,
    LINUX_IOCTL = 54,
    LINUX_UMASK = 60,
    LINUX_BRK = PER_CPU(17, 45),
    LINUX_SYMLINK = PER_CPU(57, 83),
    LINUX_READLINK = PER_CPU(58, 85),
    LINUX_DUP2 = PER_CPU(90, 63),
    LINUX_FCNTL = PER_CPU(92, 55),
    LINUX_FSYNC = PER_CPU(95, 118),
    LINUX_GETCWD = PER_CPU(119, 203),
    LINUX_FCHMOD = PER_CPU(124, 94),
    LINUX_RENAME = PER_CPU(128, 38),
    LINUX_FTRUNCATE = PER_CPU(130, 93),
    LINUX_MKDIR = PER_CPU(136, 39),
    LINUX_RMDIR = PER_CPU(137, 40),
    LINUX_EXIT_GROUP = PER_CPU(188, 246),
    LINUX_LLSEEK = PER_CPU(236, 140),
    LINUX_GETRANDOM = PER_CPU(347, 353),
    LINUX_STATX = PER_CPU(360, 366),
    LINUX_CLOCK_GETTIME64 = 403,
    LINUX_CLOCK_NANOSLEEP64 = 407
};

/* Returns the call's result, or Linux's error number negated. */
long __linux_call(long a, long b, long c, long d, long e, enum linux_call call);

/* Turns that into the C convention: -1, with newlib's number in errno. */
long __linux_result(long result);

/* LINUX(READ, fd, buffer, size) makes a call by the C convention; missing arguments are 0. */
#define LINUX(...) __linux_result(LINUX_UNCHECKED(__VA_ARGS__))
#define LINUX_UNCHECKED(...) LINUX_PADDED(__VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define LINUX_PADDED(call, a, b, c, d, e, ...)                                                     \
    __linux_call((long)(a), (long)(b), (long)(c), (long)(d), (long)(e), LINUX_##call)

#endif
