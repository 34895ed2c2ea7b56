# Turns folders of src into libraries, so that a new file needs no change to the build.

# chance_layer(NAME FOLDERS folder... [PUBLIC library...] [PRIVATE library...] [EXCEPTIONS])
# A main.cpp is left out: it belongs to an executable.
function(chance_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCEPTIONS" "" "FOLDERS;PUBLIC;PRIVATE")
  list(TRANSFORM arg_FOLDERS PREPEND "${PROJECT_SOURCE_DIR}/src/")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_EXCEPTIONS)
    chance_own_code(${name} EXCEPTIONS)
  else()
    chance_own_code(${name})
  endif()
endfunction()
