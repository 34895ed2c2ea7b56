# Turns folders of src into libraries, so that a new file needs no change to the build.

chance_precompiled(standard_library)

# The worker compiles these a second time, with SIMD.
set(vector_folders games/farkle/solver games/yahtzee/solver games/yahtzee/winning)
# Each of these is one unit with its subfolders, which would all instantiate the same templates.
set(whole_trees ${vector_folders} games app cli)

# chance_layer(NAME FOLDERS folder... [PUBLIC library...] [PRIVATE library...]
#              [EXCEPTIONS | PRECOMPILED name | PRECOMPILE header...])
# A main.cpp is left out: it belongs to an executable.
function(chance_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg
    "EXCEPTIONS" "PRECOMPILED" "FOLDERS;PUBLIC;PRIVATE;PRECOMPILE")
  set(top "${PROJECT_SOURCE_DIR}/src")
  list(TRANSFORM arg_FOLDERS REPLACE ".+" "${top}/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  chance_units_by_folder(${name} "${top}" ${whole_trees})

  if(arg_EXCEPTIONS)
    chance_own_code(${name} EXCEPTIONS)
    return()
  endif()
  chance_own_code(${name})
  if(arg_PRECOMPILE)
    list(TRANSFORM arg_PRECOMPILE PREPEND "${top}/")
    chance_precompile(${name} ${arg_PRECOMPILE})
  elseif(arg_PRECOMPILED)
    chance_use_precompiled(${name} ${arg_PRECOMPILED})
  else()
    chance_use_precompiled(${name} standard_library)
  endif()
endfunction()
