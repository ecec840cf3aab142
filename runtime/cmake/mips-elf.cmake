# cmake --toolchain mips-elf.cmake; toolchain.cmake has the options.  SPDX-License-Identifier: MIT
set(CMAKE_SYSTEM_PROCESSOR mips)
include("${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake")
