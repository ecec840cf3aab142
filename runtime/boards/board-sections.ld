/* The layout of every board's image, given __ram_start and __ram_size.
   SPDX-License-Identifier: MIT

   trap table, code, constants | data, zeroed data | heap ... stack, trap stack  */

ENTRY(_start)

PROVIDE(__stack_size = __ram_size / 8);
__trap_stack_top = (__ram_start + __ram_size) & ~15;
__stack_top = __trap_stack_top - 1K;
__heap_end = __stack_top - __stack_size;

PHDRS
{
  text PT_LOAD FLAGS(5);
  data PT_LOAD FLAGS(6);
}

SECTIONS
{
  . = __ram_start;
  .text : {
    KEEP(*(.trap_table))
    *(.text .text.* .gnu.linkonce.t.* .mips16.fn.* .mips16.call.*)
  } :text
  .init : { KEEP(*(SORT_NONE(.init))) }
  .fini : { KEEP(*(SORT_NONE(.fini))) }
  .rodata : { *(.rodata .rodata.* .gnu.linkonce.r.*) }
  .gcov_info : ALIGN(4) {
    PROVIDE(__gcov_info_start = .);
    KEEP(*(.gcov_info))
    PROVIDE(__gcov_info_end = .);
  }
  .eh_frame : { KEEP(*(.eh_frame)) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
  .MIPS.abiflags : { *(.MIPS.abiflags) }
  .reginfo : { *(.reginfo) }

  /* An emulator retranslates a page of code whenever data in it is written. */
  . = ALIGN(4K);
  .data : { *(.data .data.* .gnu.linkonce.d.*) } :data
  .preinit_array : ALIGN(4) {
    __preinit_array_start = .;
    KEEP(*(.preinit_array))
    __preinit_array_end = .;
  }
  .init_array : ALIGN(4) {
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;
  }
  .fini_array : ALIGN(4) {
    __fini_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    __fini_array_end = .;
  }
  .tm_clone_table : { *(.tm_clone_table) }
  HIDDEN(_gp = ALIGN(16) + 0x7ff0);
  .got : { *(.got.plt .got) }
  .sdata : { *(.sdata .sdata.* .gnu.linkonce.s.* .lit8 .lit4) }
  .bss : ALIGN(8) {
    __bss_start = .;
    *(.sbss .sbss.* .gnu.linkonce.sb.* .scommon)
    *(.bss .bss.* .gnu.linkonce.b.* COMMON)
    . = ALIGN(8);
    __bss_end = .;
  }
  __heap_start = .;
  _end = .;
  PROVIDE(end = .);

  .note.aes-ise.board 0 (INFO) : { KEEP(*(.note.aes-ise.board)) }
}

ASSERT(__ram_start % 4K == 0, "__ram_start must be a multiple of 4 KiB, for the trap table")
ASSERT(__heap_start - __ram_start + __stack_size + 1K <= __ram_size,
       "the program and its stack do not fit: raise __ram_size or lower __stack_size")
