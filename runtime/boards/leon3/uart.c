/* GRLIB's APBUART, polled, at the baud rate that the boot loader set.
   SPDX-License-Identifier: MIT */
#include "devices.h"

extern volatile struct {
    uint32_t data, status, control;
} __uart_base;

enum { STATUS_DATA_READY = 1, STATUS_TRANSMITTER_EMPTY = 4 };
enum { CONTROL_RECEIVE = 1, CONTROL_TRANSMIT = 2 };

/* The bits for parity and loopback have no value at reset, so none is kept. */
REPLACEABLE void __board_init_uart(void)
{
    __uart_base.control = CONTROL_RECEIVE | CONTROL_TRANSMIT;
}

REPLACEABLE void __board_put(unsigned char byte)
{
    while (!(__uart_base.status & STATUS_TRANSMITTER_EMPTY))
        continue;
    __uart_base.data = byte;
}

REPLACEABLE bool __board_has_input(void)
{
    return __uart_base.status & STATUS_DATA_READY;
}

REPLACEABLE unsigned char __board_get(void)
{
    return __uart_base.data;
}
