// Opening the window, and Dear ImGui's own SDL2 and OpenGL 3 back ends.
#include "platform/gl/window.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <string_view>

#include "base/message.hpp"

namespace chance::platform {
namespace {

void request_context(Window::Api api) {
  const bool core = api == Window::Api::Core33;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      core ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, core ? 3 : 0);
  // macOS gives a core context only with this flag.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, core ? SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG : 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

// With no display, SDL settles for a driver whose windows nobody can see.
bool fell_back_to_offscreen() {
  const char* const chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (chosen == nullptr || *chosen == '\0') &&
         std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen";
}

Error no_display(std::string_view cause) {
  return Error{english("There is no display to open a window on: {cause}.", cause)};
}

}  // namespace

Renderer::Renderer(const char* glsl_version) {
  ImGui_ImplOpenGL3_Init(glsl_version);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Renderer::~Renderer() { ImGui_ImplOpenGL3_Shutdown(); }

Result<std::unique_ptr<Window>> Window::open(Api api, int width, int height, unsigned sdl_flags) {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return no_display(SDL_GetError());
  if (fell_back_to_offscreen()) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return no_display(english("check DISPLAY, or see chance --help for what runs without one"));
  }
  request_context(api);
  SDL_Window* const window =
      SDL_CreateWindow(tr("Game of Chance"), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                       height, SDL_WINDOW_OPENGL | sdl_flags);
  SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
  if (context != nullptr) return std::make_unique<Window>(window, context, api);

  Error failure = Error{english("Could not open a window with OpenGL: {cause}.", SDL_GetError())};
  if (window != nullptr) SDL_DestroyWindow(window);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
  return failure;
}

Window::Window(SDL_Window* window, void* context, Api api)
    : window_(window), context_(context), api_(api) {
  ImGui_ImplSDL2_InitForOpenGL(window_, context_);
  context_restored();
}

Window::~Window() {
  renderer_.reset();
  ImGui_ImplSDL2_Shutdown();
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Window::context_restored() {
  renderer_.reset();
  renderer_ =
      std::make_unique<Renderer>(api_ == Api::Es3 ? "#version 300 es" : "#version 330 core");
}

void Window::present() {
  // The felt covers everything, so there is nothing to clear.
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window_);
}

}  // namespace chance::platform
