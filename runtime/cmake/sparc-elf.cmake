# cmake --toolchain sparc-elf.cmake; toolchain.cmake has the options.  SPDX-License-Identifier: MIT
set(CMAKE_SYSTEM_PROCESSOR sparc)
include("${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake")
