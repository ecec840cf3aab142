/* See dead_stack.h.  SPDX-License-Identifier: MIT

   A function that calls nothing has its only variable at the very top of its frame. */
#include "dead_stack.h"
#include "words.h"

#if MEMBER(frame)
#define WIPE libaes_wipe_dead_frame
enum { BYTES = 128 };
#elif MEMBER(frames)
#define WIPE libaes_wipe_dead_frames
enum { BYTES = 368 };
#else
#define WIPE libaes_wipe_dead_stack
enum { BYTES = 448 };
#endif

int WIPE(void)
{
    volatile uint32_t words[BYTES / 4];
    size_t left = BYTES;
    do {
        left -= 4;
        *(volatile uint32_t *)((volatile char *)words + left) = 0;
        HIDE(left);
    } while (left);
    HIDE(left); /* it is zero already, which saves an instruction */
    return left;
}
