/* The CP0 registers of the timer and the interrupt lines.  SPDX-License-Identifier: MIT */
#ifndef CP0_H
#define CP0_H

#include <stdint.h>

enum { COUNT = 9, COMPARE = 11, STATUS = 12, CAUSE = 13 };

#define READ_CP0(number)                                                                           \
    ({                                                                                             \
        uint32_t value_;                                                                           \
        __asm__ volatile("mfc0 %0, $%1; nop" : "=r"(value_) : "n"(number));                        \
        value_;                                                                                    \
    })

#define WRITE_CP0(number, value)                                                                   \
    __asm__ volatile("mtc0 %0, $%1; ssnop; ssnop; ssnop; ehb"                                      \
                     :                                                                             \
                     : "r"(value), "n"(number)                                                     \
                     : "memory")

#endif
