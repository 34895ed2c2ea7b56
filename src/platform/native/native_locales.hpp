// The languages on the desktop: every catalogue is in the program.
#pragma once

#include "app/ports/locales.hpp"

namespace chance::platform {

class NativeLocales final : public app::Locales {
 public:
  NativeLocales();

  std::string catalogues() const override { return at_hand("languages/list.txt"); }
  std::string_view preferred() const override { return preferred_; }
  std::string at_hand(std::string_view name) const override;
  std::unique_ptr<const Conventions> conventions(std::string_view locale) const override;
  void now_speaking(std::string_view /*code*/) override {}

 private:
  std::string preferred_;
};

}  // namespace chance::platform
