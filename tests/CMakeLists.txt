# One program for each folder of tests. They run from the top of the checkout, to find tests/records.

# Under Node a failed REQUIRE is reported but cannot unwind, as the wasm has no exceptions.
add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE . support)
target_link_libraries(test_settings INTERFACE doctest::doctest nlohmann_json::nlohmann_json embedded_files)
target_compile_definitions(test_settings INTERFACE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(EMSCRIPTEN)
  target_compile_definitions(test_settings INTERFACE DOCTEST_CONFIG_NO_MULTITHREADING
    DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  target_link_options(test_settings INTERFACE
    -fno-exceptions -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # Node would take a .js file for an ES module, if a package.json above it said so.
  set(CMAKE_EXECUTABLE_SUFFIX_CXX .cjs)
else()
  set(exceptions EXCEPTIONS)
endif()

chance_precompiled(test_headers ${exceptions} HEADERS <doctest/doctest.h> LIBRARIES test_settings)
# Without doctest, which the benchmarks and fuzzers that use the helpers do not link.
chance_precompiled(helper_headers ${exceptions} LIBRARIES test_settings)

# The helpers borrow only the headers of the layers, so a test links no layer above its own.
file(GLOB helpers CONFIGURE_DEPENDS support/*.cpp)
list(FILTER helpers EXCLUDE REGEX "/doctest_main\\.cpp$")
add_library(test_support STATIC ${helpers})
chance_own_code(test_support ${exceptions})
chance_use_precompiled(test_support helper_headers)
# A unit is linked whole, so only helpers of the same layer share one.
chance_compile_together(test_support games
                        duels fake_chances fake_jobs plain_solver playing yahtzee_games)
chance_compile_together(test_support app fake_platform fake_relay fake_storage)
chance_compile_together(test_support ui driver layout_faults)
target_link_libraries(test_support PUBLIC test_settings)
target_include_directories(test_support SYSTEM PRIVATE "${imgui_SOURCE_DIR}")
target_compile_definitions(test_support PRIVATE
  $<TARGET_PROPERTY:imgui,INTERFACE_COMPILE_DEFINITIONS>)

add_library(doctest_main OBJECT support/doctest_main.cpp)
chance_own_code(doctest_main ${exceptions})
target_link_libraries(doctest_main PRIVATE test_settings)

function(chance_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  chance_own_code(${name} ${exceptions})
  target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
endfunction()

# chance_suite(FOLDER LABEL library...) makes <folder>_tests, and adds it to the target <label>.
function(chance_suite folder label)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  chance_test_program(${name}_tests SOURCES ${sources} LIBRARIES doctest_main ${ARGN})
  chance_compile_by_folder(${name}_tests)
  # The worker's flags differ from those of the precompiled header.
  if(NOT games_simd IN_LIST ARGN)
    chance_use_precompiled(${name}_tests test_headers)
  endif()
  add_dependencies(${label} ${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS ${label})
endfunction()

# chance_programs(FOLDER library...) makes <folder>_<file> of each source file, and adds it to the
# target <folder>.
function(chance_programs folder)
  add_custom_target(${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    chance_test_program(${folder}_${name} SOURCES "${source}" LIBRARIES ${ARGN})
    set_target_properties(${folder}_${name} PROPERTIES
      OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${folder} EXCLUDE_FROM_ALL ON)
    add_dependencies(${folder} ${folder}_${name})
  endforeach()
endfunction()

add_custom_target(unit)
add_custom_target(heavy)
chance_suite(unit/core unit formats)
chance_suite(unit/games unit games formats)
chance_suite(unit/app unit app)
chance_suite(unit/ui unit ui)

if(EMSCRIPTEN)
  chance_suite(unit/heavy heavy games_simd games_scalar app)
  chance_test_program(signature SOURCES signature.cpp LIBRARIES games_simd)
  chance_programs(bench games_simd)
else()
  chance_suite(unit/platform unit platform)
  chance_suite(cli unit cli)
  chance_suite(unit/heavy heavy ui cli)
  chance_test_program(signature SOURCES signature.cpp LIBRARIES games)
  chance_programs(bench ui)
endif()

if(CHANCE_FUZZ)
  add_library(fuzzer INTERFACE)
  target_link_options(fuzzer INTERFACE -fsanitize=fuzzer)
  chance_programs(fuzz fuzzer app cli)
elseif(NOT EMSCRIPTEN)
  # Never built: this puts the fuzzers in compile_commands.json, for editors and clang-tidy.
  chance_programs(fuzz app cli)
endif()
