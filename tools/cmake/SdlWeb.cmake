# SDL2 for the page: video and events only. Emscripten's own port carries audio, gamepads and a
# software renderer, which the page would download and never run.

set(patterns
  *.c atomic/*.c cpuinfo/*.c events/*.c file/*.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c
  timer/unix/*.c video/*.c video/emscripten/*.c loadso/dummy/*.c locale/*.c locale/emscripten/*.c
  misc/*.c misc/emscripten/*.c joystick/*.c joystick/dummy/*.c)
list(TRANSFORM patterns PREPEND "${sdl2_SOURCE_DIR}/src/")
file(GLOB sources ${patterns})

add_library(sdl2_web STATIC ${sources})
add_library(SDL2::SDL2 ALIAS sdl2_web)
# Starting emcc takes longer than compiling one of these files. Only the joystick's cannot share a unit.
chance_units_by_folder(sdl2_web "${sdl2_SOURCE_DIR}")
list(FILTER sources INCLUDE REGEX "/src/joystick/")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(sdl2_web SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
target_compile_options(sdl2_web PRIVATE
  -w -fwrapv-pointer "-include${CMAKE_CURRENT_LIST_DIR}/sdl_web_config.h")
