# Flags that single members need to reach their figures. None changes what a member computes.
# SPDX-License-Identifier: MIT

function(libaes_gcc_options member)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    set_property(SOURCE "${PROJECT_BINARY_DIR}/members/${member}.c"
      APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
  endif()
endfunction()

# For loops that fill the registers as they are written. They spill if GCC gives them more counters
# or moves work between their branches.
set(LIBAES_KEEP_LOOPS -fno-ivopts -fno-code-hoisting -fno-tree-sink)

function(libaes_tune_backend_member member backend build part)
  if(part STREQUAL SHARED AND NOT backend STREQUAL bitsliced)
    libaes_gcc_options(${member} ${LIBAES_KEEP_LOOPS} -fira-region=one)
  endif()

  if(build STREQUAL SIZE)
    # -Os leaves out the pass that fills the stalls, which costs no bytes.
    if(LIBAES_HAVE_TUNE_PIPELINE)
      libaes_gcc_options(${member} -fschedule-insns)
    endif()
    # -Os also closes these rounds with two branches where one would do.
    if(backend MATCHES "^sbox_mixcol4?$" AND part MATCHES "^(OTF_)?ALIGNED128$")
      libaes_gcc_options(${member} -O2 -fno-tree-ch)
    endif()
  elseif(member STREQUAL libaes_sbox4s_mixcol4s_otf_aligned128_enc)
    # It needs all ten registers of a leaf, and GCC finds that only if it is offered no others.
    if(LIBAES_ON_SPARC AND NOT LIBAES_WITHOUT_WINDOWS AND NOT access)
      set(others l0 l1 l2 l3 l4 l5 l6 l7 o0 o1 o2 o3 o4 o5 o7)
      list(TRANSFORM others PREPEND -ffixed-)
      libaes_gcc_options(${member} ${others} -fno-schedule-insns -fno-tree-ter)
    endif()
  elseif(NOT access AND (backend MATCHES "^(tile|sbox4s_mixcol4s|sbox_mixcol4)$"
      OR (backend STREQUAL smix AND part STREQUAL SHARED)))
    # An order for units that answer a cycle late, where it costs nothing on those that do not. The
    # single block of smix is written in such an order.
    libaes_gcc_options(${member} "-maes-ise-pipeline=${backend_${backend}_units}")
  endif()
endfunction()

function(libaes_tune_ghash member name)
  if(name STREQUAL clmul)
    libaes_gcc_options(${member} ${LIBAES_KEEP_LOOPS} -fno-schedule-insns -fno-tree-ter)
  endif()
endfunction()
