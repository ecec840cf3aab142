/* From Linux's error numbers to newlib's.  SPDX-License-Identifier: MIT */
#include <stddef.h>

#include "linux.h"

/* The numbers up to ERANGE agree.  These are the others that files and pipes can give. */
static const struct {
    unsigned short linux_number, newlib_number;
} errors[] = {
    {PER_CPU(45, 122), EOPNOTSUPP}, {PER_CPU(54, 131), ECONNRESET}, {PER_CPU(57, 134), ENOTCONN},
    {PER_CPU(60, 145), ETIMEDOUT},  {PER_CPU(62, 90), ELOOP},       {PER_CPU(63, 78), ENAMETOOLONG},
    {PER_CPU(66, 93), ENOTEMPTY},   {PER_CPU(69, 1133), EDQUOT},    {PER_CPU(70, 151), ESTALE},
    {PER_CPU(78, 45), EDEADLK},     {PER_CPU(79, 46), ENOLCK},      {PER_CPU(90, 89), ENOSYS},
    {PER_CPU(92, 79), EOVERFLOW},   {PER_CPU(122, 88), EILSEQ},
};

long __linux_result(long result)
{
    if (result >= 0)
        return result;
    if (-result <= ERANGE)
        return fail_with(-result);
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (errors[i].linux_number == -result)
            return fail_with(errors[i].newlib_number);
    return fail_with(EIO);
}
