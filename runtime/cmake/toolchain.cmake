# What sparc-elf.cmake and mips-elf.cmake share.  SPDX-License-Identifier: MIT
#
#   -DAES_ISE_UNITS=sbox4s,mixcol4s   the units to compile for, and all that the emulator then has
#   -DAES_ISE_FLAGS=-EL               flags that choose a multilib (-EL, -msoft-float)
#   -DAES_ISE_BOARD=leon3             link for a board (leon3, malta), not for user-mode QEMU

get_filename_component(AES_ISE_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES AES_ISE_UNITS AES_ISE_FLAGS AES_ISE_BOARD)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER "${AES_ISE_PREFIX}/bin/${CMAKE_SYSTEM_PROCESSOR}-elf-gcc")
set(CMAKE_ASM_COMPILER "${CMAKE_C_COMPILER}")
set(CMAKE_CROSSCOMPILING_EMULATOR "${AES_ISE_PREFIX}/bin/aes-ise" run)

set(CMAKE_C_FLAGS_INIT "${AES_ISE_FLAGS}")
if(AES_ISE_UNITS)
  string(REGEX REPLACE "[; +]+" "," aes_ise_units "${AES_ISE_UNITS}")
  string(APPEND CMAKE_C_FLAGS_INIT " -maes-ise=${aes_ise_units}")
  list(APPEND CMAKE_CROSSCOMPILING_EMULATOR --units ${aes_ise_units})
endif()
set(CMAKE_ASM_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
if(AES_ISE_BOARD)
  set(CMAKE_EXE_LINKER_FLAGS_INIT "-specs=${AES_ISE_BOARD}.specs")
endif()

list(APPEND CMAKE_FIND_ROOT_PATH "${AES_ISE_PREFIX}/${CMAKE_SYSTEM_PROCESSOR}-elf")
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
