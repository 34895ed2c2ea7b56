# Dear ImGui, which ships no build of its own, and its SDL2 and OpenGL 3 back ends.

set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM sources PREPEND "${imgui_SOURCE_DIR}/")
add_library(imgui STATIC ${sources})
target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC
  ImDrawIdx=ImU32 # With 16-bit indices, OpenGL ES garbles a drawing of over 65,536 vertices.
  IMGUI_USE_WCHAR32
  IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
# Unoptimised, it takes seconds to rasterise the fonts.
target_compile_options(imgui PRIVATE -fno-exceptions -fno-rtti $<$<CONFIG:Debug>:-O1>)
if(CHANCE_SANITIZE)
  # A bad pointer of ours is still caught there.
  target_compile_options(imgui PRIVATE -fno-sanitize=undefined)
endif()

add_library(imgui_backends STATIC "${imgui_SOURCE_DIR}/backends/imgui_impl_sdl2.cpp"
                                  "${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp")
target_include_directories(imgui_backends SYSTEM PUBLIC "${imgui_SOURCE_DIR}/backends")
target_compile_options(imgui_backends PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(imgui_backends PUBLIC imgui SDL2::SDL2 ${CMAKE_DL_LIBS})

if(EMSCRIPTEN)
  target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)
  # Its assertions expect the window that web_stubs.c takes away. The native tests keep them.
  target_compile_definitions(imgui PRIVATE $<$<CONFIG:Debug>:NDEBUG>)
  target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
endif()
