# Compiles files into a library that implements src/embedded/embedded_files.hpp.

# chance_embed(NAME FOLDERS folder... [GENERATED file...])
function(chance_embed name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;GENERATED")
  list(TRANSFORM arg_FOLDERS PREPEND "${PROJECT_SOURCE_DIR}/")
  list(TRANSFORM arg_FOLDERS APPEND "/*")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${arg_FOLDERS})
  list(FILTER files EXCLUDE REGEX "\\.po$")
  list(APPEND files ${arg_GENERATED})

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake")
  set(source "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${files} "${script}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

  add_library(${name} STATIC EXCLUDE_FROM_ALL "${source}")
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src/embedded")
endfunction()
