cmake_minimum_required(VERSION 3.22)
project(GameOfChance VERSION 1.0.0 LANGUAGES C CXX)

option(CHANCE_TESTS "Build the tests and benchmarks" ON)
option(CHANCE_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(CHANCE_SANITIZE "Check memory and undefined behaviour at run time" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Settings)
include(Speed)
include(Dependencies)
include(Layers)
include(Embed)
include(Languages)

# Each folder of src is a target, and dependencies point one way.
chance_layer(base FOLDERS base PRIVATE utfcpp::utfcpp)
chance_layer(core FOLDERS core PUBLIC base)
chance_layer(formats FOLDERS formats PUBLIC core nlohmann_json::nlohmann_json)
target_compile_definitions(formats PUBLIC JSON_NO_IO) # Streams would bring in the locales.
chance_layer(jobs FOLDERS jobs PUBLIC base)
chance_layer(odds FOLDERS odds PUBLIC core jobs)
chance_layer(games FOLDERS play games PUBLIC odds)
chance_layer(app FOLDERS app PUBLIC games formats)
chance_layer(ui FOLDERS ui PUBLIC app imgui PRIVATE qrcodegen
             PRECOMPILE ui/games/game_views.hpp ui/widgets/controls.hpp ui/widgets/panels.hpp)

chance_embed(embedded_files FOLDERS shaders assets GENERATED ${language_files})
add_dependencies(embedded_files languages)

if(EMSCRIPTEN)
  include(Web)
else()
  include(Native)
endif()

if(CHANCE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
