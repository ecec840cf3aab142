/* See registers.h.  SPDX-License-Identifier: MIT */
#include "registers.h"

#include <qemu-plugin.h>

#include "settings.h"

/* QEMU 10.0 lists no registers for a CPU without an XML description, which these two lack.
   It reads them all the same: its handle for a register is GDB's number plus one. */
uint32_t read_register(unsigned number)
{
    static GByteArray *bytes;
    uint32_t value;

    if (!bytes)
        bytes = g_byte_array_sized_new(sizeof value);
    bytes->len = 0;
    if (qemu_plugin_read_register(GINT_TO_POINTER(number + 1), bytes) != sizeof value)
        g_error("aes-ise: this QEMU does not let the plugin read register %u", number);
    memcpy(&value, bytes->data, sizeof value);
    return from_guest(value);
}

uint32_t read_stack_pointer(void)
{
    return read_register(settings.is_sparc ? SPARC_SP : MIPS_SP);
}
