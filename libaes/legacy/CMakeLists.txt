# liblegacy-ciphers.a: one member per back end.  It takes its settings from libaes's build.
# SPDX-License-Identifier: MIT
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.c)

add_library(legacy-ciphers STATIC ${sources})
add_library(libaes::legacy ALIAS legacy-ciphers)
target_include_directories(legacy-ciphers PRIVATE ../include)
target_include_directories(legacy-ciphers PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

set(header "${CMAKE_CURRENT_SOURCE_DIR}/include/legacy_ciphers.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/rows.c" "LEGACY_BACKENDS(ROW)
")
libaes_read_rows(rows "${CMAKE_CURRENT_BINARY_DIR}/rows.c" -imacros "${header}")
# Triple-DES is in the files of DES.
list(FILTER rows EXCLUDE REGEX "^des3 ")
foreach(row IN LISTS rows)
  separate_arguments(fields UNIX_COMMAND "${row}")
  list(POP_FRONT fields cipher name units)
  libaes_use_units(src/${cipher}_${name}.c ${units})
endforeach()

install(TARGETS legacy-ciphers ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES include/legacy_ciphers.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
