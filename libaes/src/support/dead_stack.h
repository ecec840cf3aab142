/* For key setters, whose callees may leave part of a key on the stack.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_DEAD_STACK_H
#define LIBAES_DEAD_STACK_H

/* These zero ever more of the stack just below the caller's frame, and return LIBAES_OK.  The first
   is enough after a callee that calls nothing, and the second after any back end's or hash's work.
   The third also covers the frame of a mode's setter, which may end with a tail call to it. */
int libaes_wipe_dead_frame(void);
int libaes_wipe_dead_frames(void);
int libaes_wipe_dead_stack(void);

/* Keeps the caller's frame until then.  A tail call would start from the one above. */
#define WIPE_BELOW(wipe)                                                                           \
    do {                                                                                           \
        wipe();                                                                                    \
        __asm__ volatile("");                                                                      \
    } while (0)

#endif
