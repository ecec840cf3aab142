# liblegacy-ciphers.a: one member per back end.  It takes its settings from libaes's build.
# SPDX-License-Identifier: MIT
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.c)

add_library(legacy-ciphers STATIC ${sources})
add_library(libaes::legacy ALIAS legacy-ciphers)
target_include_directories(legacy-ciphers PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

foreach(source IN LISTS sources)
  file(STRINGS "${source}" line REGEX "^LIBAES_USES_UNITS")
  if(line MATCHES "\"(.+)\"")
    libaes_use_units("${source}" "${CMAKE_MATCH_1}")
  endif()
endforeach()

install(TARGETS legacy-ciphers ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES include/legacy_ciphers.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
