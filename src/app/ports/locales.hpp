// What the platform knows of languages. A code or a locale is a BCP 47 tag: "de", "de-AT".
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/language.hpp"

namespace chance::app {

class Locales {
 public:
  virtual ~Locales() = default;
  // A line for each catalogue that the build has made: "de Deutsch".
  virtual std::string catalogues() const = 0;
  // The locales that the browser or the system asks for, best first: "de-AT de en".
  virtual std::string_view preferred() const = 0;
  // A file of the Assets, if it can be had at once; otherwise empty.
  virtual std::string at_hand(std::string_view name) const = 0;
  virtual std::unique_ptr<const Conventions> conventions(std::string_view locale) const = 0;
  // For what the platform says by itself.
  virtual void now_speaking(std::string_view code) = 0;
};

}  // namespace chance::app
