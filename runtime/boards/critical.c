/* Critical sections, as the atomic operations make them.  SPDX-License-Identifier: MIT */
#include <board.h>

#include "../atomic/atomic.h"

unsigned board_disable_interrupts(void)
{
    return __mask_interrupts();
}

void board_restore_interrupts(unsigned state)
{
    __restore_interrupts(state);
}
