/* The CPUs that do not leave the extension's opcodes free.  SPDX-License-Identifier: MIT

   CLASH (name, condition)

   A tool describes its CPU by a few names: the model's, as -march= or QEMU's -cpu spells it, and
   those of its features.  The condition says the same in a stock compiler's macros. */
#ifndef AES_ISE_CLASHES_H
#define AES_ISE_CLASHES_H

/* clang-format off */
#define AES_ISE_CLASHES(CLASH) \
    CLASH("SPARC V9",       __sparc_v9__ || __arch64__) \
    CLASH("SPARClite",      __sparclite__ || __sparclite86x__) \
    CLASH("SPARClet",       __sparclet__) \
    CLASH("MIPS release 6", __mips_isa_rev >= 6) \
    CLASH("64-bit MIPS",    __mips64) \
    CLASH("loongson-ext",   __mips_loongson_ext) \
    CLASH("loongson2e",     _MIPS_ARCH_LOONGSON2E) \
    CLASH("loongson2f",     _MIPS_ARCH_LOONGSON2F) \
    CLASH("loongson3a",     _MIPS_ARCH_LOONGSON3A) \
    CLASH("gs464",          _MIPS_ARCH_GS464) \
    CLASH("gs464e",         _MIPS_ARCH_GS464E) \
    CLASH("gs264e",         _MIPS_ARCH_GS264E) \
    CLASH("octeon",         _MIPS_ARCH_OCTEON) \
    CLASH("octeon+",        _MIPS_ARCH_OCTEONP) \
    CLASH("octeon2",        _MIPS_ARCH_OCTEON2) \
    CLASH("octeon3",        _MIPS_ARCH_OCTEON3) \
    CLASH("r4010",          _MIPS_ARCH_R4010) \
    CLASH("r5900",          _MIPS_ARCH_R5900) \
    CLASH("sb1",            _MIPS_ARCH_SB1) \
    CLASH("sb1a",           _MIPS_ARCH_SB1A) \
    CLASH("xlp",            _MIPS_ARCH_XLP) \
    CLASH("xlr",            _MIPS_ARCH_XLR) \
    CLASH("XBurstR1",       0) \
    CLASH("XBurstR2",       0)
/* clang-format on */

/* The first of the COUNT NAMES that clashes, or null.  A name may be null. */
static __inline__ const char *aes_ise_first_clash(const char *const *names, unsigned count)
{
#define AES_ISE_IS_NAMED(name, condition) || !__builtin_strcmp(*names, name)
    for (; count; count--, names++)
        if (*names && (0 AES_ISE_CLASHES(AES_ISE_IS_NAMED)))
            return *names;
#undef AES_ISE_IS_NAMED
    return 0;
}

#endif
