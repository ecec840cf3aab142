# libaes, for the aes-ise compilers, a stock cross compiler or the host.
# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.18)

# A bare cross compiler may be unable to link a program.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(libaes VERSION 1.0.0 LANGUAGES C)

include(CheckCCompilerFlag)
include(CheckSymbolExists)
include(CMakePackageConfigHelpers)

set(LIBAES_BACKENDS "" CACHE STRING "Back ends to build, separated by ; or , (default: all)")
set(LIBAES_ISA_DIR "${PROJECT_SOURCE_DIR}/../isa" CACHE PATH "The directory of aes_ise.h")
set(LIBAES_EXTENSIONS "" CACHE STRING "Folders of extensions, with more back ends and hashes")
option(LIBAES_ONLY_EXTENSIONS "Build only their members, to be added to an archive" OFF)
option(LIBAES_WERROR "Make warnings errors" OFF)
option(LIBAES_MODES "Build the modes as well as the block cipher" ON)
option(BUILD_SHARED_LIBS "Build libaes as a shared library" OFF)
option(LIBAES_DETECT "On Linux, choose the back end and the hash at run time" ${BUILD_SHARED_LIBS})
set(LIBAES_MULTILIB . CACHE STRING "The folder under lib/ that the libraries go to")
option(LIBAES_IN_TOOLCHAIN "The compiler finds the installed files without being told" OFF)
set(CMAKE_INSTALL_LIBDIR "lib/${LIBAES_MULTILIB}")
set(CMAKE_INSTALL_INCLUDEDIR include)

if((BUILD_SHARED_LIBS OR LIBAES_DETECT) AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  message(FATAL_ERROR "BUILD_SHARED_LIBS and LIBAES_DETECT need -DCMAKE_SYSTEM_NAME=Linux")
endif()

# How <aes_ise.h> reaches the instructions: as CMAKE_C_FLAGS says, or else the best way there is.
check_symbol_exists(AES_ISE_ASM "" LIBAES_GIVEN_ASM)
check_symbol_exists(AES_ISE_EMULATE "" LIBAES_GIVEN_EMULATE)
check_symbol_exists(__AES_ISE_BUILTINS__ "" LIBAES_HAVE_BUILTINS)
check_symbol_exists(__sparc__ "" LIBAES_ON_SPARC)
check_symbol_exists(_FLAT "" LIBAES_WITHOUT_WINDOWS)
check_symbol_exists(__mips__ "" LIBAES_ON_MIPS)
check_symbol_exists(__mips_micromips "" LIBAES_ON_MICROMIPS)
if(AES_ISE_EMULATE OR LIBAES_GIVEN_EMULATE)
  set(access AES_ISE_EMULATE)
elseif(AES_ISE_ASM OR LIBAES_GIVEN_ASM)
  set(access AES_ISE_ASM)
elseif(LIBAES_HAVE_BUILTINS)
  set(access "")
elseif(LIBAES_ON_SPARC OR LIBAES_ON_MIPS)
  set(access AES_ISE_ASM)
else()
  set(access AES_ISE_EMULATE)
endif()

# These settings reach legacy/ too.
set(CMAKE_C_STANDARD 11)
add_compile_definitions(${access})
add_compile_options(-O2 -ffreestanding -ffunction-sections -fdata-sections -Wall -Wextra
  $<$<BOOL:${LIBAES_WERROR}>:-Werror> "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=libaes"
  "-ffile-prefix-map=${PROJECT_BINARY_DIR}=." "-ffile-prefix-map=${LIBAES_ISA_DIR}=isa")
include_directories(src "${LIBAES_ISA_DIR}")

# These catch a misspelt member, and a step or a part that a back end leaves out.
add_compile_options(-Werror=undef -Werror=implicit-function-declaration)

# Small constants would go to the writable small-data area, and tie the library to the program's $gp.
if(LIBAES_ON_MIPS)
  add_compile_options(-G0)
endif()

# microMIPS lacks the extension, so code that uses a unit is MIPS32, and each kind calls the other.
if(LIBAES_ON_MICROMIPS)
  add_compile_options(-minterlink-compressed)
endif()

# libaes_scrub has to leave alone the registers that such a program keeps for itself.
if(CMAKE_C_FLAGS MATCHES "-mno-app-regs|-ffixed-%?g[234]")
  add_compile_definitions(LIBAES_RESERVES_GLOBALS)
endif()

# The rounds are written in the order that needs the fewest registers, and GCC has to keep it.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-tree-reassoc)
endif()
check_c_compiler_flag(-mtune-pipeline LIBAES_HAVE_TUNE_PIPELINE)
if(LIBAES_HAVE_TUNE_PIPELINE)
  add_compile_options(-mtune-pipeline)
elseif(CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-schedule-insns)
endif()

add_library(libaes)
add_library(libaes::libaes ALIAS libaes)
set_target_properties(libaes PROPERTIES OUTPUT_NAME aes)
target_include_directories(libaes PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")

include(cmake/table.cmake)
if(LIBAES_DETECT)
  include(linux/detection.cmake)
endif()
include(cmake/headers.cmake)
if(BUILD_SHARED_LIBS)
  include(linux/shared.cmake)
endif()
include(cmake/tuning.cmake)
include(cmake/members.cmake)
if(LIBAES_ONLY_EXTENSIONS)
  include(cmake/extension_members.cmake)
else()
  include(src/sources.cmake)
endif()

install(TARGETS libaes DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(DIRECTORY include/ "${PROJECT_BINARY_DIR}/include/"
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

file(RELATIVE_PATH pc_to_prefix "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /prefix)
# In a toolchain, -L would override the compiler's choice of multilib, for the C library too.
if(NOT LIBAES_IN_TOOLCHAIN)
  set(pc_library_path "-L\${pcfiledir}/.. ")
endif()
configure_file(cmake/libaes.pc.in libaes.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/libaes.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
write_basic_package_version_file(libaes-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/libaes-config.cmake "${PROJECT_BINARY_DIR}/libaes-config-version.cmake"
  DESTINATION lib/cmake/libaes)

if(LIBAES_MODES AND NOT LIBAES_ONLY_EXTENSIONS AND EXISTS "${PROJECT_SOURCE_DIR}/legacy/CMakeLists.txt")
  add_subdirectory(legacy)
endif()
