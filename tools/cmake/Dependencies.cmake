# Third-party libraries: an installed copy where there is one, else upstream at the commit that
# tools/libraries.txt pins.

include(FetchContent)

set(CHANCE_SOURCES "$ENV{CHANCE_SOURCES}" CACHE PATH
    "A folder of source trees, by library name, to use instead of fetching them")

# Provides a library's sources, without its own build, in <name>_SOURCE_DIR.
macro(chance_fetch name)
  if(CHANCE_SOURCES AND EXISTS "${CHANCE_SOURCES}/${name}")
    set(${name}_SOURCE_DIR "${CHANCE_SOURCES}/${name}")
  else()
    file(STRINGS "${PROJECT_SOURCE_DIR}/tools/libraries.txt" pin REGEX "^${name} ")
    string(REGEX MATCH "([0-9a-f]+) +([^ ]+)$" pin "${pin}")
    FetchContent_Declare(${name} GIT_REPOSITORY "${CMAKE_MATCH_2}" GIT_TAG ${CMAKE_MATCH_1}
                         SOURCE_SUBDIR no-such-folder)
    FetchContent_MakeAvailable(${name})
  endif()
endmacro()

# Provides the target <package>::<package>, from a package of at least this version or from the
# sources, which have their headers in the given folder.
function(chance_header_library package version headers)
  string(TOLOWER ${package} name)
  # An installed package would bring all the host's headers into a wasm build.
  if(NOT CMAKE_CROSSCOMPILING AND NOT EXISTS "${CHANCE_SOURCES}/${name}")
    find_package(${package} ${version} CONFIG QUIET)
  endif()
  if(NOT TARGET ${package}::${package})
    chance_fetch(${name})
    add_library(${package}::${package} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${package}::${package} INTERFACE "${${name}_SOURCE_DIR}/${headers}")
  endif()
endfunction()

chance_header_library(nlohmann_json 3.11 include)
chance_header_library(utfcpp 4.0 source)
if(CHANCE_TESTS)
  chance_header_library(doctest 2.4.9 .)
endif()

if(EMSCRIPTEN)
  chance_fetch(sdl2)
  include(SdlWeb)
else()
  chance_header_library(CLI11 2.1 include)
  find_package(SDL2 2.26 CONFIG QUIET)
  if(NOT TARGET SDL2::SDL2)
    chance_fetch(sdl2)
    include(SdlOptions)
    add_subdirectory("${sdl2_SOURCE_DIR}" sdl2 EXCLUDE_FROM_ALL)
    set_property(TARGET SDL2-static PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
                 $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
  endif()
endif()

# One C file, with no build for CMake. Its assertions would put their text into the page.
chance_fetch(qrcodegen)
add_library(qrcodegen STATIC "${qrcodegen_SOURCE_DIR}/c/qrcodegen.c")
target_include_directories(qrcodegen SYSTEM PUBLIC "${qrcodegen_SOURCE_DIR}/c")
target_compile_definitions(qrcodegen PRIVATE NDEBUG)

# Dear ImGui is configured at compile time, so an installed copy would not do.
chance_fetch(imgui)
include(ImGui)
