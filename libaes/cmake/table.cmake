# Reads backends.def. Each field becomes a variable, such as backend_tile_units or ghash_mul_rank.
# SPDX-License-Identifier: MIT

# Sets RESULT to the rows of a table, each a string of its fields. The other arguments are options
# that make the preprocessor pass each row of FILE to the macro ROW.
function(libaes_read_rows result file)
  separate_arguments(compiler_arguments UNIX_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  execute_process(
    COMMAND "${CMAKE_C_COMPILER}" ${compiler_arguments} -E -P -ffreestanding "-DROW(...)=__VA_ARGS__|"
      ${ARGN} -x c "${file}"
    OUTPUT_VARIABLE text RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "cannot read the table in ${file}")
  endif()
  string(REGEX MATCHALL "[a-z][^|]*" rows "${text}")
  list(TRANSFORM rows REPLACE ",[ \n]+" " ")
  set(${result} "${rows}" PARENT_SCOPE)
endfunction()

set(table "${PROJECT_SOURCE_DIR}/backends.def")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
set(legal_name "[a-z][a-z0-9_]*")
set(legal_units "[a-z0-9_,]+")
set(legal_timing "CONSTANT_TIME|VARIABLE_TIME")
set(legal_state "STATELESS|STATEFUL")
set(legal_build "SPEED|SIZE")
foreach(column rank floor1 floor2 floor3 floor4)
  set(legal_${column} "0|[1-9][0-9]*")
endforeach()

# Sets RESULT to the names of the rows of one KIND, in the order of their ranks. Their code is in
# FOLDER, and the other arguments name the columns.
function(libaes_read_kind result kind folder)
  string(TOUPPER ${kind} macro)
  libaes_read_rows(rows "${table}" -D${macro}=ROW)
  file(GLOB unlisted CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${folder}/*.c)
  set(columns ${ARGN})
  set(ranked "")
  foreach(row IN LISTS rows)
    separate_arguments(fields UNIX_COMMAND "${row}")
    list(GET fields 0 name)
    foreach(column field IN ZIP_LISTS columns fields)
      if(NOT column)
        message(FATAL_ERROR "backends.def: the row of ${name} has too many fields")
      elseif(NOT "${field}" MATCHES "^(${legal_${column}})$")
        message(FATAL_ERROR
          "backends.def: the ${column} of ${name} is '${field}', and not ${legal_${column}}")
      endif()
      set(this_${column} "${field}")
      set(${kind}_${name}_${column} "${field}" PARENT_SCOPE)
    endforeach()
    if(NOT ${folder}/${name}.c IN_LIST unlisted)
      message(FATAL_ERROR "backends.def: ${name} has two rows, or no file ${folder}/${name}.c")
    endif()
    list(REMOVE_ITEM unlisted ${folder}/${name}.c)
    # Letters sort after digits.
    string(REGEX REPLACE "^0$" last place ${this_rank})
    list(APPEND ranked ${place}:${name})
  endforeach()
  if(unlisted)
    message(FATAL_ERROR "${unlisted} needs a ${macro} row in backends.def")
  endif()
  list(SORT ranked COMPARE NATURAL)
  list(TRANSFORM ranked REPLACE ".*:" "")
  set(${result} "${ranked}" PARENT_SCOPE)
endfunction()

libaes_read_kind(backends backend src/block name units timing state rank floor1 floor2 floor3 floor4)
libaes_read_kind(ghashes ghash src/ghash name units timing build rank)

if(LIBAES_BACKENDS)
  string(REPLACE "," ";" wanted "${LIBAES_BACKENDS}")
  foreach(name IN LISTS wanted)
    if(NOT name IN_LIST backends)
      list(JOIN backends " " backends)
      message(FATAL_ERROR "LIBAES_BACKENDS: no back end is called ${name}. There are: ${backends}")
    endif()
  endforeach()
  list(JOIN wanted "|" wanted)
  list(FILTER backends INCLUDE REGEX "^(${wanted})$")
endif()
