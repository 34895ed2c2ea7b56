// The languages in a browser. Its other half is web/locales.ts.
#pragma once

#include "app/ports/locales.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {

class WebLocales final : public app::Locales {
 public:
  explicit WebLocales(Bridge& bridge);

  std::string catalogues() const override;
  std::string_view preferred() const override { return preferred_; }
  std::string at_hand(std::string_view name) const override;
  std::unique_ptr<const Conventions> conventions(std::string_view locale) const override;
  void now_speaking(std::string_view code) override;

 private:
  std::string preferred_;
};

}  // namespace chance::platform
