/* The host's clocks.  SPDX-License-Identifier: MIT */
#include <stdint.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "linux.h"

enum { LINUX_CLOCK_REALTIME, LINUX_CLOCK_MONOTONIC, LINUX_CLOCK_PROCESS };
enum { MILLION = 1000000 };

struct linux_time {
    int64_t seconds, nanoseconds;
};

static struct timeval read_clock(int clock)
{
    struct linux_time now = {0, 0};

    LINUX_UNCHECKED(CLOCK_GETTIME64, clock, &now);
    return (struct timeval){.tv_sec = now.seconds, .tv_usec = (uint32_t)now.nanoseconds / 1000};
}

static clock_t read_ticks(int clock)
{
    struct timeval now = read_clock(clock);

    return (clock_t)now.tv_sec * CLOCKS_PER_SEC + now.tv_usec / (MILLION / CLOCKS_PER_SEC);
}

static int pause_for(unsigned seconds, unsigned microseconds)
{
    struct linux_time span = {seconds, microseconds * 1000};

    return LINUX(CLOCK_NANOSLEEP64, LINUX_CLOCK_MONOTONIC, 0, &span);
}

REPLACEABLE int _gettimeofday(struct timeval *now, void *zone)
{
    if (now)
        *now = read_clock(LINUX_CLOCK_REALTIME);
    if (zone)
        *(struct timezone *)zone = (struct timezone){0, 0};
    return 0;
}

REPLACEABLE clock_t _times(struct tms *used)
{
    if (used)
        *used = (struct tms){.tms_utime = read_ticks(LINUX_CLOCK_PROCESS)};
    return read_ticks(LINUX_CLOCK_MONOTONIC);
}

REPLACEABLE unsigned sleep(unsigned seconds)
{
    return pause_for(seconds, 0) < 0 ? seconds : 0;
}

REPLACEABLE int usleep(useconds_t microseconds)
{
    return pause_for(microseconds / MILLION, microseconds % MILLION);
}
