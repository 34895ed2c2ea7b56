# Most of a file's compile time goes on headers and their templates. So the commonest are precompiled,
# and files are compiled together, in units: private names must therefore differ within a unit.

option(CHANCE_QUICK_BUILD "Precompile headers, and compile many files at a time" ON)

# A unit names its files by relative paths, so that checkouts can share a compiler cache.
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

set(standard_headers
  algorithm array cassert cmath concepts cstdint functional memory optional span string string_view
  utility vector)
list(TRANSFORM standard_headers REPLACE ".+" "<\\0>")

# chance_precompile(TARGET header...) precompiles the standard headers and these.
function(chance_precompile target)
  if(CHANCE_QUICK_BUILD)
    target_precompile_headers(${target} PRIVATE ${standard_headers} ${ARGN})
    # Without a date in it, a compiler cache can know it again.
    target_compile_options(${target} PRIVATE
      "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()

# chance_precompiled(NAME [EXCEPTIONS] [HEADERS header...] [LIBRARIES library...])
# A precompiled header that targets of the same dialect can share.
function(chance_precompiled name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
  set(source "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  chance_own_code(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  chance_precompile(${name} ${arg_HEADERS})
endfunction()

function(chance_use_precompiled target precompiled)
  if(CHANCE_QUICK_BUILD)
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
  endif()
endfunction()

# chance_unit(TARGET NAME source...) compiles these sources of the target as one.
function(chance_unit target name)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${CHANCE_QUICK_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()

# chance_units_by_folder(TARGET TOP [tree...]) makes a unit of each folder, named by its path from TOP.
# A folder within one of the trees joins the unit of the first such tree.
function(chance_units_by_folder target top)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${top}")
    foreach(tree IN LISTS ARGN)
      cmake_path(IS_PREFIX tree "${folder}" within)
      if(within)
        set(folder ${tree})
        break()
      endif()
    endforeach()
    string(MAKE_C_IDENTIFIER "${folder}" name)
    chance_unit(${target} ${name} "${source}")
  endforeach()
endfunction()
