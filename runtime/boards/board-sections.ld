/* The layout of every board's image, given __ram_start and __ram_size.
   SPDX-License-Identifier: MIT

   trap table, code, constants | data, zeroed data, .noinit | heap ... guard | stack, trap stack

   In the ROM layout the first part lies in ROM, with the first values of the data behind it.  */

ENTRY(_start)

PROVIDE(__stack_size = __ram_size / 8);
__trap_stack_top = (__ram_start + __ram_size) & ~15;
__stack_top = __trap_stack_top - 1K;
__stack_limit = __stack_top - __stack_size;

__is_in_rom = DEFINED(__rom_start) || DEFINED(__runs_from_rom);
PROVIDE(__usual_rom_start = 0);
PROVIDE(__rom_size = 0);
__image_start = DEFINED(__rom_start) ? __rom_start : __is_in_rom ? __usual_rom_start : __ram_start;

PHDRS
{
  text PT_LOAD FLAGS(5);
  data PT_LOAD FLAGS(6);
  bss PT_LOAD FLAGS(6);
}

SECTIONS
{
  . = __image_start;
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
  .end_of_text : ALIGN(16) { __end_of_text = .; }
  .data (__is_in_rom ? __ram_start : ALIGN(4K)) : AT(__is_in_rom ? __end_of_text : ADDR(.data)) {
    __data_start = .;
    *(.data .data.* .gnu.linkonce.d.* .persistent .persistent.*)
  } :data
  __data_image = LOADADDR(.data);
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
  .end_of_data : ALIGN(4) { __data_end = .; }
  .bss ALIGN(8) : AT(ADDR(.bss)) {
    __bss_start = .;
    *(.sbss .sbss.* .gnu.linkonce.sb.* .scommon)
    *(.bss .bss.* .gnu.linkonce.b.* COMMON)
  } :bss
  /* The linker puts zeroed sections of other names here. */
  .end_of_bss : ALIGN(8) { __bss_end = .; }
  .noinit (NOLOAD) : { *(.noinit .noinit.* .gnu.linkonce.n.*) } :NONE
  .heap (NOLOAD) : ALIGN(8) { __heap_start = .; }
  _end = __heap_start;
  PROVIDE(end = _end);

  .note.aes-ise.board 0 (INFO) : { KEEP(*(.note.aes-ise.board)) }
}

/* Nothing may be stored in the guard.  A program that leaves no room for one gets none. */
__stack_guard = (__stack_limit - 2K) & ~(2K - 1);
__stack_guard_size = __stack_guard >= __heap_start ? 2K : 0;
__heap_end = __stack_guard_size ? __stack_guard : __stack_limit;

ASSERT(__ram_start % 4K == 0, "__ram_start must be a multiple of 4 KiB, for the trap table")
ASSERT(__image_start % 4K == 0, "__rom_start must be a multiple of 4 KiB, for the trap table")
ASSERT(!__is_in_rom || __data_image + (__data_end - __data_start) - __image_start <= __rom_size,
       "the program does not fit in ROM: raise __rom_size")
ASSERT(__heap_start - __ram_start + __stack_size + 1K <= __ram_size,
       "the program and its stack do not fit: raise __ram_size or lower __stack_size")
