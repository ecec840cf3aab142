# What sparc-elf.cmake and mips-elf.cmake share.  SPDX-License-Identifier: MIT
#
#   -DAES_ISE_UNITS=sbox4s,mixcol4s   the units to compile for, and all that the emulator then has
#   -DAES_ISE_FLAGS=-EL               flags that choose a multilib (-EL, -msoft-float)
#   -DAES_ISE_BOARD=leon3             link for a board (leon2, leon3, malta), not for user-mode QEMU

get_filename_component(AES_ISE_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES AES_ISE_UNITS AES_ISE_FLAGS AES_ISE_BOARD)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER "${AES_ISE_PREFIX}/bin/${CMAKE_SYSTEM_PROCESSOR}-elf-gcc")
set(CMAKE_ASM_COMPILER "${CMAKE_C_COMPILER}")
set(CMAKE_CROSSCOMPILING_EMULATOR "${AES_ISE_PREFIX}/bin/aes-ise" run)

string(REPLACE ";" " " aes_ise_options "${AES_ISE_FLAGS}")
if(AES_ISE_UNITS)
  string(REGEX REPLACE "[; +]+" "," aes_ise_units "${AES_ISE_UNITS}")
  string(APPEND aes_ise_options " -maes-ise=${aes_ise_units}")
  list(APPEND CMAKE_CROSSCOMPILING_EMULATOR --units ${aes_ise_units})
endif()
if(AES_ISE_BOARD)
  string(APPEND aes_ise_options " -specs=${AES_ISE_BOARD}.specs")
endif()
string(STRIP "${aes_ise_options}" aes_ise_options)

# As part of the compiler's command, the options outlast any CMAKE_C_FLAGS of the user's.
set(CMAKE_C_COMPILER_ARG1 "${aes_ise_options}")
set(CMAKE_ASM_COMPILER_ARG1 "${aes_ise_options}")

# g++ is an add-on, and project(NAME) asks for a C++ compiler even if it has no use for one.
if(EXISTS "${AES_ISE_PREFIX}/bin/${CMAKE_SYSTEM_PROCESSOR}-elf-g++")
  set(CMAKE_CXX_COMPILER "${AES_ISE_PREFIX}/bin/${CMAKE_SYSTEM_PROCESSOR}-elf-g++")
  set(CMAKE_CXX_COMPILER_ARG1 "${aes_ise_options}")
endif()

# CMake keeps a build folder's compiler command for ever, and would ignore a change.
if(DEFINED AES_ISE_FIRST_OPTIONS AND NOT AES_ISE_FIRST_OPTIONS STREQUAL aes_ise_options)
  message(FATAL_ERROR "This build folder compiles with '${AES_ISE_FIRST_OPTIONS}'. "
    "For '${aes_ise_options}', configure a new folder.")
endif()
set(AES_ISE_FIRST_OPTIONS "${aes_ise_options}" CACHE INTERNAL "")

list(APPEND CMAKE_FIND_ROOT_PATH "${AES_ISE_PREFIX}/${CMAKE_SYSTEM_PROCESSOR}-elf")
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
