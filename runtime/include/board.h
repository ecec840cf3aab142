/* Interrupts and time on the boards.  SPDX-License-Identifier: MIT

   A program that calls none of the functions for handlers or the tick keeps interrupts off.  Any
   other starts with them on, and with every line masked. */
#ifndef AES_ISE_BOARD_H
#define AES_ISE_BOARD_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An ordinary function.  It runs with interrupts off, on the stack of the code that it interrupts.
   On LEON the lines are 1 to 15, and on Malta they are the CPU's 0 to 7. */
typedef void board_handler(unsigned line);

/* These return 0, or -1 with errno set to EINVAL if there is no such line. */

/* Installs the handler and unmasks its line.  A null handler masks it. */
int board_set_handler(unsigned line, board_handler *);

/* An interrupt that comes while its line is masked waits.  Only a line with a handler can be
   unmasked. */
int board_mask(unsigned line);
int board_unmask(unsigned line);

/* For every line at once.  The calls may nest: give the second what the first returned. */
unsigned board_disable_interrupts(void);
void board_restore_interrupts(unsigned state);

/* Calls the handler every so many microseconds, from 1 to 10,000,000, or else gives EINVAL. */
int board_start_tick(uint32_t microseconds, board_handler *);
void board_stop_tick(void);

/* The time since the first call of this or of clock().  The timer wraps after 16 seconds, and a
   wrap is lost unless one of these is called, or the tick runs, between any two. */
uint64_t board_microseconds(void);

#ifdef __cplusplus
}
#endif

#endif
