/* Lets the plugin write its report when a signal ends the program.  SPDX-License-Identifier: MIT */
#ifndef SIGNALS_H
#define SIGNALS_H

/* For user mode, once QEMU has set its own handlers. */
void route_fatal_signals_through_qemu(void);

#endif
