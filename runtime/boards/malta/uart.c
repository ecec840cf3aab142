/* A 16550 UART, polled, at the baud rate that the boot monitor set.
   SPDX-License-Identifier: MIT */
#include "devices.h"

/* The address of __uart_stride is the distance between registers. */
extern volatile uint8_t __uart_base[];
extern const char __uart_stride[];

enum { DATA = 0, INTERRUPT_ENABLE = 1, LINE_STATUS = 5 };
enum { LINE_DATA_READY = 0x01, LINE_TRANSMITTER_EMPTY = 0x40 };

static volatile uint8_t *uart(unsigned index)
{
    return &__uart_base[index * (uintptr_t)__uart_stride];
}

REPLACEABLE void __board_init_uart(void)
{
    *uart(INTERRUPT_ENABLE) = 0;
}

REPLACEABLE void __board_put(unsigned char byte)
{
    *uart(DATA) = byte;
    /* Waiting afterwards keeps _exit() from cutting off the last byte. */
    while (!(*uart(LINE_STATUS) & LINE_TRANSMITTER_EMPTY))
        continue;
}

REPLACEABLE bool __board_has_input(void)
{
    return *uart(LINE_STATUS) & LINE_DATA_READY;
}

REPLACEABLE unsigned char __board_get(void)
{
    return *uart(DATA);
}
