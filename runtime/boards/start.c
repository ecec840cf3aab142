/* A board has no command line or environment.  SPDX-License-Identifier: MIT */
#include <stddef.h>

#include "runtime.h"

_Noreturn void __board_start(void)
{
    static char name[1];
    static char *arguments[] = {name, NULL};

    __start_program(1, arguments, arguments + 1);
}
