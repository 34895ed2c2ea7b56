# Turns folders of src into libraries, so that a new file needs no change to the build.

chance_precompiled(standard_library)

# chance_layer(NAME FOLDERS folder... [PUBLIC library...] [PRIVATE library...] [EXCEPTIONS]
#              [PRECOMPILED name])
# A main.cpp is left out: it belongs to an executable.
function(chance_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCEPTIONS" "PRECOMPILED" "FOLDERS;PUBLIC;PRIVATE")
  list(TRANSFORM arg_FOLDERS PREPEND "${PROJECT_SOURCE_DIR}/src/")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  chance_compile_by_folder(${name})
  if(arg_EXCEPTIONS)
    chance_own_code(${name} EXCEPTIONS)
    return()
  endif()
  chance_own_code(${name})
  if(NOT arg_PRECOMPILED)
    set(arg_PRECOMPILED standard_library)
  endif()
  chance_use_precompiled(${name} ${arg_PRECOMPILED})
endfunction()
