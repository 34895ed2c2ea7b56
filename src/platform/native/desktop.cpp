// The native window's loop, which sleeps until there is an event or a frame is due.
#include "platform/native/desktop.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <algorithm>
#include <cmath>

#include "app/app.hpp"
#include "base/message.hpp"
#include "embedded_files.hpp"
#include "formats/record_json.hpp"
#include "platform/gl/window.hpp"
#include "platform/native/input_adapter.hpp"
#include "platform/native/native_platform.hpp"
#include "ui/shell.hpp"

namespace chance::platform {
namespace {

void wake_main_loop() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

void show_record(const Record& record) { ImGui::TextWrapped("%s", write_record(record).c_str()); }

void show_debug_windows(app::App& app) {
  ImGui::SetNextWindowPos({24, 72}, ImGuiCond_FirstUseEver);
  ImGui::ShowMetricsWindow();
  ImGui::SetNextWindowPos({640, 72}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSize({480, 480}, ImGuiCond_FirstUseEver);
  if (ImGui::Begin(english("Record").c_str())) {
    if (const Record* const record = app.current_record()) show_record(*record);
  }
  ImGui::End();
}

class Desktop {
 public:
  Desktop(app::App& app, ui::Shell& shell, Window& window, EventQueue& queue)
      : app_(app), shell_(shell), window_(window), queue_(queue) {}

  void run() {
    draw();
    while (!closed_) {
      window_.present();
      SDL_Event event{};
      for (bool any = wait(event); any; any = SDL_PollEvent(&event) != 0) handle(event);
      queue_.run();
      draw();
    }
  }

 private:
  bool wait(SDL_Event& event) const {
    // Dear ImGui's own windows settle over several frames, so they get a steady supply.
    if (debugging_) return SDL_WaitEventTimeout(&event, 16) != 0;
    if (!frame_->wake_at) return SDL_WaitEvent(&event) != 0;
    const double seconds = *frame_->wake_at - app_.platform().clock.seconds();
    return SDL_WaitEventTimeout(&event, std::max(1, static_cast<int>(std::ceil(seconds * 1000)))) !=
           0;
  }

  void handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) closed_ = true;
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F12) debugging_ = !debugging_;
    if (debugging_ && debug_windows_take(event)) return;
    for (ui::Event& translated : input_.translate(event, *frame_)) {
      shell_.handle(surface(), std::move(translated));
      draw();
    }
  }

  bool debug_windows_take(SDL_Event event) const {
    if (event.type == SDL_MOUSEMOTION) {
      event.motion.x = static_cast<int>(static_cast<float>(event.motion.x) / frame_->zoom);
      event.motion.y = static_cast<int>(static_cast<float>(event.motion.y) / frame_->zoom);
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
    const bool pointer = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    return pointer ? ImGui::GetIO().WantCaptureMouse : ImGui::GetIO().WantTextInput;
  }

  ui::Surface surface() const {
    int width = 0;
    int height = 0;
    int columns = 0;
    SDL_GetWindowSize(window_.handle(), &width, &height);
    SDL_GL_GetDrawableSize(window_.handle(), &columns, nullptr);
    ui::Surface surface{.width = static_cast<float>(width),
                        .height = static_cast<float>(height),
                        .pixel_ratio = static_cast<float>(columns) / static_cast<float>(width),
                        .shaders = window_.shaders()};
    if (debugging_) surface.overlay = [this] { show_debug_windows(app_); };
    return surface;
  }

  void draw() {
    if (debugging_) ImGui_ImplSDL2_NewFrame();
    frame_ = &shell_.draw(surface());
    if (frame_->title != SDL_GetWindowTitle(window_.handle())) {
      SDL_SetWindowTitle(window_.handle(), frame_->title.c_str());
    }
  }

  app::App& app_;
  ui::Shell& shell_;
  Window& window_;
  EventQueue& queue_;
  InputAdapter input_;
  const ui::Frame* frame_ = nullptr;
  bool debugging_ = false;
  bool closed_ = false;
};

}  // namespace

void hint_ordinary_window() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

Status run_desktop(const std::optional<Seed>& seed) {
  EventQueue queue(wake_main_loop);
  NativePlatform platform(queue);
  app::App app(platform.platform());
  if (seed) app.router().arrive({"", {{"seed", seed->text()}}}, app::Arrival::Opened);
  ui::Shell shell(
      app, {embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")});

  hint_ordinary_window();
  const auto window =
      Window::open(Window::Api::Core33, 1280, 720, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (!window) return window.error();
  SDL_SetWindowMinimumSize((*window)->handle(), 360, 360);
  SDL_GL_SetSwapInterval(1);
  Desktop(app, shell, **window, queue).run();
  return {};
}

}  // namespace chance::platform
