# One program for each folder of tests. They run from the top of the checkout, to find tests/records.

# Under Node a failed REQUIRE is reported but cannot unwind, as the wasm has no exceptions.
add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE . support)
target_link_libraries(test_settings INTERFACE doctest::doctest nlohmann_json::nlohmann_json embedded_files)
target_compile_definitions(test_settings INTERFACE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  CHANCE_ONLY_SAMPLES=$<IF:$<BOOL:${CHANCE_SANITIZE}>,true,false>)
if(EMSCRIPTEN)
  target_compile_definitions(test_settings INTERFACE DOCTEST_CONFIG_NO_MULTITHREADING
    DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  target_link_options(test_settings INTERFACE
    -fno-exceptions -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # Only the code under test is optimised. Given as a library, the flag comes last and so counts.
  target_compile_options(test_settings INTERFACE -O0 -fno-lto)
  set(quick_link -O0)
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
function(chance_helper_unit name)
  list(TRANSFORM ARGN REPLACE ".+" "support/\\0.cpp")
  chance_unit(test_support ${name} ${ARGN})
endfunction()
chance_helper_unit(games duels fake_chances fake_jobs judged_games plain_solver playing yahtzee_games)
chance_helper_unit(app fake_platform fake_relay fake_storage)
chance_helper_unit(ui bare_words driver languages layout_faults painted_faults)
target_link_libraries(test_support PUBLIC test_settings PRIVATE $<TARGET_NAME_IF_EXISTS:conventions>)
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

# chance_suite(NAME LABELS [FOLDERS folder...] [FILES file...] LIBRARIES library...)
# Makes <name>_tests, and adds it to the target of each label. Each file is a test to CTest, so that
# files run side by side, and one in which nothing runs fails.
function(chance_suite name labels)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;FILES;LIBRARIES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS} ${arg_FILES})
  chance_test_program(${name}_tests SOURCES ${sources} LIBRARIES doctest_main ${arg_LIBRARIES})
  chance_units_by_folder(${name}_tests "${CMAKE_CURRENT_SOURCE_DIR}")
  # The worker's flags differ from those of the precompiled header.
  if(NOT games_simd IN_LIST arg_LIBRARIES)
    chance_use_precompiled(${name}_tests test_headers)
  endif()
  foreach(label IN LISTS labels)
    add_dependencies(${label} ${name}_tests)
  endforeach()
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source)
    add_test(NAME ${source} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
             COMMAND ${name}_tests --no-colors --no-intro "--source-file=*/${source}")
    set_tests_properties(${source} PROPERTIES
      LABELS "${labels}" FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  endforeach()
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

if(EMSCRIPTEN)
  # Few programs, as each link compiles the layers again. The browser tests run src/ui as wasm.
  chance_suite(portable unit FOLDERS unit/core unit/games unit/app LIBRARIES app ${quick_link})
  # Of the heavy tests, those of the code that is written differently for wasm's vectors.
  chance_suite(heavy heavy FILES unit/heavy/solver_test.cpp unit/heavy/winning_test.cpp
               LIBRARIES games_simd ${quick_link})
  set_source_files_properties(support/plain_solver.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  chance_test_program(signature SOURCES signature.cpp LIBRARIES games_simd)
  chance_programs(bench games_simd)
  return()
endif()

chance_suite(core unit FOLDERS unit/core LIBRARIES formats)
chance_suite(games unit FOLDERS unit/games LIBRARIES games formats)
chance_suite(app unit FOLDERS unit/app LIBRARIES app)
# Also heavy, where every screen is drawn at every size and in every language. Optimising the tests
# themselves would take longer than running them.
chance_suite(ui "unit;heavy" FOLDERS unit/ui LIBRARIES ui)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  target_compile_options(ui_tests PRIVATE -O0)
  set_target_properties(ui_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
chance_suite(platform unit FOLDERS unit/platform LIBRARIES platform)
chance_suite(cli unit FOLDERS cli LIBRARIES cli)
chance_suite(heavy heavy FOLDERS unit/heavy LIBRARIES ui cli)
chance_test_program(signature SOURCES signature.cpp LIBRARIES games)
chance_programs(bench ui)

# Without the sanitizers they are never built, but editors and clang-tidy learn of them.
chance_programs(fuzz app cli $<$<BOOL:${CHANCE_SANITIZE}>:-fsanitize=fuzzer>)

# A short, seeded run of each. With no folder to write to, a fuzzer only reads its seeds.
file(GLOB fuzzers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/fuzz" fuzz/*_fuzzer.cpp)
list(TRANSFORM fuzzers REPLACE "_fuzzer\\.cpp$" "")
foreach(name IN LISTS fuzzers)
  file(GLOB seeds CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_BINARY_DIR}" fuzz/seeds/${name}/*)
  list(JOIN seeds "," seeds)
  add_test(NAME ${name}_fuzzer COMMAND fuzz_${name}_fuzzer
           -seed=1 -runs=3000 -max_total_time=20 "-seed_inputs=${seeds}")
  set_tests_properties(${name}_fuzzer PROPERTIES LABELS fuzz)
endforeach()
