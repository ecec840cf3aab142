# The members of LIBAES_EXTENSIONS alone, for an archive that has all the others.
# SPDX-License-Identifier: MIT

foreach(name IN LISTS backends)
  if(IS_ABSOLUTE "${backend_${name}_file}")
    libaes_add_backend(${name})
  endif()
endforeach()
foreach(name IN LISTS ghashes)
  if(IS_ABSOLUTE "${ghash_${name}_file}")
    libaes_add_ghash(${name})
  endif()
endforeach()
