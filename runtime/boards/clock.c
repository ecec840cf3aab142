/* Time, from a counter that needs no interrupt.  SPDX-License-Identifier: MIT */
#include <board.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "devices.h"

uint64_t board_microseconds(void)
{
    static uint64_t total;

    if (!counts_per_microsecond())
        return 0;
    unsigned state = board_disable_interrupts();
    uint64_t now = total += __board_take_microseconds();

    board_restore_interrupts(state);
    return now;
}

REPLACEABLE clock_t _times(struct tms *used)
{
    if (!counts_per_microsecond())
        return fail_with(ENOSYS);
    clock_t now = board_microseconds() / (MILLION / CLOCKS_PER_SEC);

    if (used)
        *used = (struct tms){.tms_utime = now};
    return now;
}

static int wait_for(uint64_t microseconds)
{
    if (!counts_per_microsecond())
        return fail_with(ENOSYS);
    uint64_t start = board_microseconds();

    while (board_microseconds() - start <= microseconds)
        continue;
    return 0;
}

REPLACEABLE int usleep(useconds_t microseconds)
{
    return wait_for(microseconds);
}

REPLACEABLE unsigned sleep(unsigned seconds)
{
    return wait_for((uint64_t)seconds * MILLION) == 0 ? 0 : seconds;
}
