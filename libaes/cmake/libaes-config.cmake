# find_package(libaes): libaes::libaes, and libaes::legacy for DES and IDEA.
# SPDX-License-Identifier: MIT
get_filename_component(libaes_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# The project's flags choose the multilib, so the compiler has to say which that is.
if(CMAKE_C_COMPILER_LOADED)
  set(libaes_language C)
else()
  set(libaes_language CXX)
endif()
separate_arguments(libaes_flags UNIX_COMMAND
  "${CMAKE_${libaes_language}_COMPILER_ARG1} ${CMAKE_${libaes_language}_FLAGS}")
execute_process(COMMAND "${CMAKE_${libaes_language}_COMPILER}" ${libaes_flags} -print-multi-directory
  OUTPUT_VARIABLE libaes_multilib OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(EXISTS "${libaes_root}/lib/${CMAKE_LIBRARY_ARCHITECTURE}/libaes.so")
  set(libaes_multilib ${CMAKE_LIBRARY_ARCHITECTURE})
elseif(NOT EXISTS "${libaes_root}/lib/${libaes_multilib}/libaes.a")
  set(libaes_multilib .)
endif()

function(libaes_import target kind file)
  set(path "${libaes_root}/lib/${libaes_multilib}/${file}")
  if(EXISTS "${path}" AND NOT TARGET ${target})
    add_library(${target} ${kind} IMPORTED)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${path}"
      INTERFACE_INCLUDE_DIRECTORIES "${libaes_root}/include")
  endif()
endfunction()
libaes_import(libaes::libaes SHARED libaes.so)
libaes_import(libaes::libaes STATIC libaes.a)
libaes_import(libaes::legacy STATIC liblegacy-ciphers.a)
