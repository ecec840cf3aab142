/* The handlers of <board.h>.  SPDX-License-Identifier: MIT */
#include <board.h>
#include <stddef.h>

#include "devices.h"

static board_handler *volatile handlers[BOARD_LAST_LINE + 1];

/* Only a program that links this file gets the code that enters a handler, and interrupts at all.
   It comes before the program's constructors, which may install handlers. */
static void start_interrupts(void)
{
    __board_start_interrupts();
}

static void (*start)(void) __attribute__((section(".preinit_array"), used)) = start_interrupts;

static bool is_line(unsigned line)
{
    return line - BOARD_FIRST_LINE <= BOARD_LAST_LINE - BOARD_FIRST_LINE;
}

static int enable_line(unsigned line, bool is_on)
{
    if (!is_line(line) || (is_on && !handlers[line]))
        return fail_with(EINVAL);
    unsigned state = board_disable_interrupts();
    __board_enable_line(line, is_on);
    board_restore_interrupts(state);
    return 0;
}

int board_mask(unsigned line)
{
    return enable_line(line, false);
}

int board_unmask(unsigned line)
{
    return enable_line(line, true);
}

int board_set_handler(unsigned line, board_handler *handler)
{
    if (board_mask(line) != 0)
        return -1;
    handlers[line] = handler;
    return handler ? board_unmask(line) : 0;
}

/* An interrupt that was on its way as its line was masked may find no handler. */
void __board_dispatch(unsigned line)
{
    board_handler *handler = handlers[line];

    if (handler)
        handler(line);
}
