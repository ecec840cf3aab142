/* One copy of the S-box circuit, for key schedules and size builds.  SPDX-License-Identifier: MIT
 */
#include "parts/sbox_circuit.h"

NOINLINE void libaes_sbox_circuit(uint32_t plane[8])
{
    sbox_circuit(plane);
}

uint32_t libaes_sliced_sub_word(uint32_t word)
{
    uint32_t plane[8], result = 0;
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] = word >> i;
    libaes_sbox_circuit(plane);
    UNROLL
    for (int i = 0; i < 8; i++)
        result |= (plane[i] & 0x01010101) << i;
    return result;
}
