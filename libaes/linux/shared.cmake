# The soname, and the symbols that the shared library exports: those that its headers name.
# SPDX-License-Identifier: MIT

file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(includes -include libaes.h -include libaes/bulk.h -include libaes/masked.h)
if(LIBAES_DETECT)
  list(APPEND includes -include libaes/detect.h)
endif()

set(names "")
foreach(choice "0;sbox4_mixcol4" "1;sbox4s_mixcol4s")
  list(POP_FRONT choice small masked)
  libaes_preprocess(text /dev/null "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_BINARY_DIR}/include"
    -DLIBAES_SMALL=${small} -DLIBAES_MASKED_BACKEND=${masked} ${includes})
  string(REGEX MATCHALL "libaes_[a-z0-9_]+" found "${text}")
  list(APPEND names ${found})
endforeach()
list(REMOVE_DUPLICATES names)
list(JOIN names ";\n    " names)

set(script "${PROJECT_BINARY_DIR}/libaes.map")
file(CONFIGURE OUTPUT "${script}" CONTENT "LIBAES_1 {\nglobal:\n    ${names};\nlocal: *;\n};\n" @ONLY)
set_target_properties(libaes PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LINK_DEPENDS "${script}")
target_compile_options(libaes PRIVATE -fno-semantic-interposition)
target_link_options(libaes PRIVATE "LINKER:--version-script=${script}" LINKER:--undefined-version
  LINKER:-Bsymbolic-functions LINKER:-z,defs LINKER:-z,text)
