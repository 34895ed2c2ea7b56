// An SDL window with a GL context, on the desktop or on the page's canvas, and what draws into it.
#pragma once

#include <memory>

#include "base/result.hpp"
#include "platform/gl/shaded_art.hpp"

struct SDL_Window;

namespace chance::platform {

// Everything that lives in the GL context. When that is lost, drop this and make another.
class Renderer {
 public:
  explicit Renderer(const char* glsl_version);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  ui::Shaders* shaders() { return art_.ready() ? &art_ : nullptr; }

 private:
  ShadedArt art_;
};

// Needs the Dear ImGui context for its whole life.
class Window {
 public:
  enum class Api : std::uint8_t { Es3, Core33 };

  static Result<std::unique_ptr<Window>> open(Api api, int width, int height, unsigned sdl_flags);

  Window(SDL_Window* window, void* context, Api api);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  SDL_Window* handle() const { return window_; }
  // False while the context is lost.
  bool can_draw() const { return renderer_ != nullptr; }
  ui::Shaders* shaders() const { return renderer_->shaders(); }

  void context_lost() { renderer_.reset(); }
  void context_restored();

  // Shows the picture of the last frame.
  void present();

 private:
  SDL_Window* window_;
  void* context_;
  Api api_;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace chance::platform
