// The system's languages, from SDL.
#include "platform/native/native_locales.hpp"

#include <SDL.h>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "platform/icu/icu_conventions.hpp"

namespace chance::platform {

NativeLocales::NativeLocales() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> list(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* each = list.get(); each != nullptr && each->language != nullptr; ++each) {
    preferred_ += each->country != nullptr ? concat(each->language, '-', each->country, ' ')
                                           : concat(each->language, ' ');
  }
}

std::string NativeLocales::at_hand(std::string_view name) const {
  return std::string(embedded_file(name));
}

std::unique_ptr<const Conventions> NativeLocales::conventions(std::string_view locale) const {
  return icu_conventions(locale);
}

}  // namespace chance::platform
