// Which language is spoken.
#include "base/language.hpp"

namespace chance {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): every message depends on it
thread_local const Language* language_of_thread = nullptr;

}  // namespace

const Language& spoken() {
  static const Language none;
  return language_of_thread != nullptr ? *language_of_thread : none;
}

void speak(const Language* language) { language_of_thread = language; }

}  // namespace chance
