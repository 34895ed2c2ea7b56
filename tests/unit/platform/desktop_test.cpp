// What the native window asks of the desktop.
#include "platform/native/desktop.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

namespace chance::platform {
namespace {

TEST_CASE("The screen may blank while the window is open") {
  hint_ordinary_window();
  REQUIRE(SDL_VideoInit("offscreen") == 0);
  CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
  SDL_VideoQuit();
}

}  // namespace
}  // namespace chance::platform
