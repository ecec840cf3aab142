# Link security for a LEON3, from ROM.  SPDX-License-Identifier: MIT
#
#   cmake -S examples/telemetry -B build --toolchain "$PREFIX/share/aes-ise/sparc-elf.cmake"
#   cmake --build build
#   ctest --test-dir build
cmake_minimum_required(VERSION 3.18)

set(AES_ISE_BOARD leon3 CACHE STRING "The board")
set(AES_ISE_UNITS sbox4s,mixcol4s,clmul CACHE STRING "The units of its CPU")
set(AES_ISE_FLAGS -msoft-float CACHE STRING "The flags that describe its CPU")
project(telemetry C)
find_package(libaes 1.0 REQUIRED)

add_executable(telemetry main.c link.c)
target_compile_options(telemetry PRIVATE -O2 -g -Wall -Wextra -ffunction-sections -fdata-sections)
target_link_libraries(telemetry libaes::libaes)
target_link_options(telemetry PRIVATE -specs=rom.specs -Wl,--gc-sections
  -Wl,--defsym=__rom_size=32K,--defsym=__ram_size=16K,--defsym=__stack_size=2K)

enable_testing()
add_test(NAME runs COMMAND telemetry)

set(BUDGETS rom=20K ram=3200 stack=1800 link_seal:call-cycles=4500 link_rekey:call-cycles=25000
  CACHE STRING "What the firmware may cost on a LEON3 with 8 KiB caches")
list(TRANSFORM BUDGETS PREPEND --budget= OUTPUT_VARIABLE budget_options)
add_test(NAME budgets COMMAND "${AES_ISE_PREFIX}/bin/aes-ise" profile --system leon3-sram --top 10
  --timeout 60 ${budget_options} $<TARGET_FILE:telemetry>)
