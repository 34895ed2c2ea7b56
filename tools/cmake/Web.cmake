# The wasm modules: one for the page, and the worker's, which is built for speed instead of size.

# conda-forge has no Binaryen of the version that Emscripten expects; the one that ./run pins works.
add_link_options(-Wno-version-check)

set(browsers_file "${PROJECT_SOURCE_DIR}/web/browsers.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${browsers_file}")
file(READ "${browsers_file}" browsers)
foreach(browser Chrome Firefox Safari)
  string(JSON oldest_${browser} GET "${browsers}" ${browser})
endforeach()
add_link_options(-sMIN_CHROME_VERSION=${oldest_Chrome} -sMIN_FIREFOX_VERSION=${oldest_Firefox}
                 -sMIN_SAFARI_VERSION=${oldest_Safari}0000) # Major, minor and patch, as MMmmpp.

chance_embed(embedded_shaders FOLDERS shaders)
chance_layer(platform FOLDERS platform/gl platform/web PUBLIC ui imgui_backends embedded_shaders)

# Each __wrap_X in this file takes the place of X.
set(stubs "${CMAKE_CURRENT_LIST_DIR}/web_stubs.c")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${stubs}")
file(STRINGS "${stubs}" wraps REGEX "^[a-z*]+ __wrap_")
list(TRANSFORM wraps REPLACE "^[^ ]+ __wrap_([A-Za-z0-9_]+).*" "\\1")
list(TRANSFORM wraps PREPEND "-Wl,--wrap=" OUTPUT_VARIABLE wrap_options)
add_library(web_stubs OBJECT "${stubs}")
target_link_options(web_stubs INTERFACE ${wrap_options})

add_custom_target(modules)
add_dependencies(modules languages)

set(bridge "${PROJECT_SOURCE_DIR}/src/platform/web/bridge.js")
add_library(page_main OBJECT src/platform/web/main.cpp)
chance_own_code(page_main)
target_link_libraries(page_main PRIVATE platform)
add_executable(chance $<TARGET_OBJECTS:page_main>)
# The whole archive, as some of its functions are called only by the script.
target_link_libraries(chance PRIVATE -Wl,--whole-archive platform -Wl,--no-whole-archive web_stubs)
add_custom_command(TARGET chance PRE_LINK VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DSYMBOLS=${wraps}"
          "-DLIBRARIES=$<TARGET_FILE:sdl2_web>;$<TARGET_FILE:imgui>;$<TARGET_FILE:imgui_backends>"
          -P "${CMAKE_CURRENT_LIST_DIR}/CheckStubs.cmake")
set_target_properties(chance PROPERTIES LINK_DEPENDS "${bridge}")
target_link_options(chance PRIVATE
  "--js-library=${bridge}" -fno-exceptions
  --profiling-funcs # tools/site/split.mjs reads the names, and then drops them.
  -sMODULARIZE -sEXPORT_NAME=createChance -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,createContext # SDL calls createContext through the module.
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sTEXTDECODER=2)
add_dependencies(modules chance)

# What the table never runs, for split.mjs. It is found while the linker works.
if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  set(layers base core formats jobs odds games app ui platform page_main)
  list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  set(scripts later.mjs first-screen.mjs symbols.mjs)
  list(TRANSFORM scripts PREPEND "${PROJECT_SOURCE_DIR}/tools/site/")
  add_custom_command(OUTPUT later.txt COMMAND_EXPAND_LISTS VERBATIM DEPENDS ${objects} ${scripts}
    COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/later.mjs" later.txt "${objects}")
  add_custom_target(later DEPENDS later.txt)
  add_dependencies(later ${layers})
  add_dependencies(modules later)
  target_link_options(chance PRIVATE -Wl,--no-demangle -Wl,--save-temps
    "-Wl,--Map=${PROJECT_BINARY_DIR}/chance.map"
    -Wl,-O0) # No string is merged into the tail of another, so each byte has one owner.
endif()

# The worker's rules are compiled anew, optimised whatever the build type.
function(chance_worker_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS")
  chance_precompiled(${name}_headers)
  target_compile_options(${name}_headers PRIVATE -O3 ${arg_OPTIONS})
  chance_layer(${name} ${arg_UNPARSED_ARGUMENTS} PRECOMPILED ${name}_headers)
  target_compile_options(${name} PUBLIC -O3 ${arg_OPTIONS})
  target_link_options(${name} PUBLIC $<$<NOT:$<CONFIG:Debug>>:-O3> ${arg_OPTIONS})
endfunction()

chance_worker_layer(games_scalar FOLDERS base core jobs odds play games PRIVATE utfcpp::utfcpp)
# Only these work on vectors. They are linked first, and so take the place of their scalar twins.
chance_worker_layer(games_simd FOLDERS ${vector_folders} PUBLIC games_scalar OPTIONS -msimd128)

# The worker's module is plain wasm with no generated script, so that one worker.ts runs either flavour.
function(chance_worker flavour)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/platform/worker/*.cpp")
  add_executable(worker-${flavour} ${sources})
  chance_own_code(worker-${flavour})
  target_link_libraries(worker-${flavour} PRIVATE games_${flavour})
  set_target_properties(worker-${flavour} PROPERTIES SUFFIX .wasm)
  target_link_options(worker-${flavour} PRIVATE
    --no-entry -fno-exceptions -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=0
    -sEXPORTED_FUNCTIONS=_malloc,_free -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_HEAP=1MB)
  add_dependencies(modules worker-${flavour})
endfunction()

chance_worker(simd)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  chance_worker(scalar) # Safari before 16.4 rejects a module that holds SIMD.
endif()
