# Finds Emscripten and hands over to its own toolchain file. It looks at $EMSDK, then for an emcc on
# the path, then at the copy that ./run installs.

set(candidates "")
if(DEFINED ENV{EMSDK})
  list(APPEND candidates "$ENV{EMSDK}/upstream/emscripten")
endif()

find_program(emcc_on_path emcc NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
if(emcc_on_path)
  file(REAL_PATH "${emcc_on_path}" emcc_on_path)
  cmake_path(GET emcc_on_path PARENT_PATH folder)
  # Homebrew and Debian put only a wrapper on the path.
  list(APPEND candidates "${folder}" "${folder}/../libexec" "${folder}/../share/emscripten")
endif()

list(APPEND candidates "${CMAKE_CURRENT_LIST_DIR}/.tools/emscripten")

foreach(folder IN LISTS candidates)
  if(EXISTS "${folder}/cmake/Modules/Platform/Emscripten.cmake")
    file(REAL_PATH "${folder}" folder)
    include("${folder}/cmake/Modules/Platform/Emscripten.cmake")
    return()
  endif()
endforeach()

message(FATAL_ERROR "Emscripten was not found. Set EMSDK, put emcc on the path, or use ./run.")
