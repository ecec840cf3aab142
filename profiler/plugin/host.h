/* Two changes to how QEMU's process behaves.  SPDX-License-Identifier: MIT

   Make them once the guest runs, when QEMU has finished setting up. */
#ifndef HOST_H
#define HOST_H

/* For user mode: lets the plugin write its report when a signal ends the program. */
void route_fatal_signals_through_qemu(void);

/* For a board: makes its UART wait for a slow reader. */
void make_console_blocking(void);

#endif
