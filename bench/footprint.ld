/* Sorts what --gc-sections keeps by kind, and without padding.  SPDX-License-Identifier: MIT */
SECTIONS
{
    .uncounted : { *(*.bench_* .eh_frame) }
    .reginfo : { *(.reginfo) }
    .MIPS.abiflags : { *(.MIPS.abiflags) }
    .code : SUBALIGN(1) { INPUT_SECTION_FLAGS (SHF_EXECINSTR) *(*) }
    .writable : SUBALIGN(1) { INPUT_SECTION_FLAGS (SHF_WRITE) *(*) }
    .read_only : SUBALIGN(1) { INPUT_SECTION_FLAGS (SHF_ALLOC) *(*) }
    /DISCARD/ : { *(*) }
}
