/* A state of columns, as the block is in memory.  SPDX-License-Identifier: MIT */
enum { BY_ROWS = 0 };

INLINE block key_form(block columns)
{
    return columns;
}

INLINE block column_form(block s)
{
    return s;
}
