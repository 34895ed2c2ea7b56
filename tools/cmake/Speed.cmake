# Most of a file's compile time goes on the standard library's headers and templates. So those are
# precompiled once, and each folder is compiled as one unit: private names must therefore
# differ within a folder. clang-tidy still reads each file alone, and so finds a missing #include.

option(CHANCE_QUICK_BUILD "Precompile the standard headers, and compile a folder at a time" ON)

set(standard_headers
  algorithm array cassert cmath concepts cstdint functional memory optional span string string_view
  utility vector)
list(TRANSFORM standard_headers REPLACE ".+" "<\\0>")

# chance_precompiled(NAME [EXCEPTIONS] [HEADERS header...] [LIBRARIES library...])
# A precompiled header that targets of the same dialect can share.
function(chance_precompiled name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
  set(source "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  chance_own_code(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${standard_headers} ${arg_HEADERS})
  # Without a date in it, a compiler cache can know it again.
  target_compile_options(${name} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

function(chance_use_precompiled target precompiled)
  if(CHANCE_QUICK_BUILD)
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
  endif()
endfunction()

function(chance_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${CHANCE_QUICK_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()

# chance_compile_together(TARGET UNIT stem...) makes one unit of the target's sources with these names.
function(chance_compile_together target unit)
  get_target_property(sources ${target} SOURCES)
  list(JOIN ARGN "|" stems)
  list(FILTER sources INCLUDE REGEX "/(${stems})\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${CHANCE_QUICK_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()
