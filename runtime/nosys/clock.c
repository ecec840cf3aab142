/* There is no clock until the program defines these calls itself.  SPDX-License-Identifier: MIT */
#include <sys/times.h>
#include <unistd.h>

#include "absent.h"

ABSENT(clock_t _times(struct tms *used))
ABSENT(int usleep(useconds_t microseconds))
