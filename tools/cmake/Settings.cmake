# Compiler settings for the whole build, and the warnings that only our own code is held to.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or MinSizeRel" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Fused multiply-adds round differently, and a seed must give the same figures on every machine.
add_compile_options(-ffp-contract=off)

# Not on the link's command line: Emscripten would then compile its own C++ library again as bitcode.
if(EMSCRIPTEN)
  add_compile_options($<$<CONFIG:MinSizeRel>:-flto>)
endif()

if(CHANCE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

# Applies the project's warnings and dialect. EXCEPTIONS is for code around a library that throws.
function(chance_own_code target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCEPTIONS" "" "")
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    -Wimplicit-fallthrough -Wnon-virtual-dtor -Woverloaded-virtual
    $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
    -fno-rtti $<$<NOT:$<BOOL:${arg_EXCEPTIONS}>>:-fno-exceptions>)
  if(CHANCE_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  elseif(CHANCE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # The least that guides a fuzzer, so that their short runs need no build of their own.
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
endfunction()
