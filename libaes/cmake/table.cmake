# Reads backends.def, and that of each extension. Each field becomes a variable, such as
# backend_tile_units or ghash_mul_rank, and so does the file of a row's code.
# SPDX-License-Identifier: MIT

# Sets RESULT to FILE after the preprocessor, which gets the other arguments.
function(libaes_preprocess result file)
  separate_arguments(compiler_arguments UNIX_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  execute_process(
    COMMAND "${CMAKE_C_COMPILER}" ${compiler_arguments} -E -P -ffreestanding ${ARGN} -x c "${file}"
    OUTPUT_VARIABLE text RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "cannot preprocess ${file}")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets RESULT to the rows of a table, each a string of its fields. The other arguments are options
# that make the preprocessor pass each row of FILE to the macro ROW.
function(libaes_read_rows result file)
  libaes_preprocess(text "${file}" "-DROW(...)=__VA_ARGS__|" ${ARGN})
  string(REGEX MATCHALL "[a-z][^|]*" rows "${text}")
  list(TRANSFORM rows REPLACE ",[ \n]+" " ")
  set(${result} "${rows}" PARENT_SCOPE)
endfunction()

set(legal_name "[a-z][a-z0-9_]*")
set(legal_units "[a-z0-9_,]+")
set(legal_timing "CONSTANT_TIME|VARIABLE_TIME")
set(legal_state "STATELESS|STATEFUL")
set(legal_build "SPEED|SIZE")
foreach(column rank floor1 floor2 floor3 floor4)
  set(legal_${column} "0|[1-9][0-9]*")
endforeach()

set(backend_columns name units timing state rank floor1 floor2 floor3 floor4)
set(ghash_columns name units timing build rank)

# Adds the rows of one KIND in HOME/backends.def to the list KIND_ranks. Their code is in HOME/FOLDER.
function(libaes_read_kind kind home folder)
  set(table "${home}/backends.def")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
  string(TOUPPER ${kind} macro)
  set(others "-DBACKEND(...)=" "-DGHASH(...)=")
  list(FILTER others EXCLUDE REGEX ${macro})
  libaes_read_rows(rows "${table}" -D${macro}=ROW ${others})
  file(GLOB unlisted CONFIGURE_DEPENDS RELATIVE "${home}" "${home}/${folder}/*.c")
  foreach(row IN LISTS rows)
    separate_arguments(fields UNIX_COMMAND "${row}")
    list(GET fields 0 name)
    if(DEFINED ${kind}_${name}_name)
      message(FATAL_ERROR "${table}: there is already a ${macro} called ${name}")
    endif()
    foreach(column field IN ZIP_LISTS ${kind}_columns fields)
      if(NOT column)
        message(FATAL_ERROR "${table}: the row of ${name} has too many fields")
      elseif(NOT "${field}" MATCHES "^(${legal_${column}})$")
        message(FATAL_ERROR
          "${table}: the ${column} of ${name} is '${field}', and not ${legal_${column}}")
      endif()
      set(this_${column} "${field}")
      set(${kind}_${name}_${column} "${field}" PARENT_SCOPE)
    endforeach()
    if(NOT ${folder}/${name}.c IN_LIST unlisted)
      message(FATAL_ERROR "${table}: ${name} has two rows, or no file ${folder}/${name}.c")
    endif()
    list(REMOVE_ITEM unlisted ${folder}/${name}.c)
    # An extension's file keeps its absolute path, and libaes's own is on the include path.
    string(REPLACE "${PROJECT_SOURCE_DIR}/src/" "" file "${home}/${folder}/${name}.c")
    set(${kind}_${name}_file "${file}" PARENT_SCOPE)
    # Letters sort after digits.
    string(REGEX REPLACE "^0$" last place ${this_rank})
    list(APPEND ${kind}_ranks ${place}:${name})
  endforeach()
  if(unlisted)
    message(FATAL_ERROR "${unlisted} needs a ${macro} row in ${table}")
  endif()
  set(${kind}_ranks "${${kind}_ranks}" PARENT_SCOPE)
endfunction()

function(libaes_may_be_default result row)
  if(${row}_rank EQUAL 0 OR ${row}_timing STREQUAL VARIABLE_TIME OR ${row}_state STREQUAL STATEFUL)
    set(${result} FALSE PARENT_SCOPE)
  else()
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

libaes_read_kind(backend "${PROJECT_SOURCE_DIR}" src/block)
libaes_read_kind(ghash "${PROJECT_SOURCE_DIR}" src/ghash)
foreach(extension IN LISTS LIBAES_EXTENSIONS)
  get_filename_component(home "${extension}/libaes" ABSOLUTE)
  if(IS_DIRECTORY "${home}")
    libaes_read_kind(backend "${home}" block)
    libaes_read_kind(ghash "${home}" ghash)
  endif()
endforeach()

# The names, in the order of their ranks.
list(SORT backend_ranks COMPARE NATURAL)
list(SORT ghash_ranks COMPARE NATURAL)
list(TRANSFORM backend_ranks REPLACE ".*:" "" OUTPUT_VARIABLE backends)
list(TRANSFORM ghash_ranks REPLACE ".*:" "" OUTPUT_VARIABLE ghashes)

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

# What the headers list.
set(listed_backends ${backends})
set(listed_ghashes ${ghashes})
