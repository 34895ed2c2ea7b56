// Which language is spoken: the one chosen in Settings, or else the first that the browser or the
// system asks for and that there is a catalogue of.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/notices.hpp"
#include "app/ports/platform.hpp"
#include "base/language.hpp"

namespace chance::app {

class Languages {
 public:
  struct Offered {
    std::string code;
    std::string name;  // in its own words
  };

  Languages(const Platform& platform, Notices& notices, std::string_view chosen);
  Languages(const Languages&) = delete;
  Languages& operator=(const Languages&) = delete;
  ~Languages() { speak(nullptr); }

  // English is the first.
  const std::vector<Offered>& offered() const { return offered_; }

  // Speaks the language that is wanted, once its catalogue has come. If that cannot be read, it
  // speaks English and says why. Returns whether the language has changed.
  bool follow(std::string_view chosen);
  // Has follow() try again for a catalogue that did not come.
  void retry() { asked_.clear(); }

 private:
  const Offered* find(std::string_view locale) const;
  const Offered& wanted() const;
  std::string locale_for(std::string_view code) const;
  void fetch(const Offered& language);
  void open(const Offered& language, Result<std::string> file);
  void turn_to(std::string_view code, std::unique_ptr<const Catalogue> catalogue = {});

  Locales& locales_;
  Assets& assets_;
  Notices& notices_;
  std::vector<Offered> offered_;
  std::string asked_;  // the chosen language and then the preferred locales, as last acted on
  std::optional<Result<std::string>> arrived_;
  // All that have been spoken, since their text may still be pointed to.
  std::vector<std::unique_ptr<Language>> kept_;
};

}  // namespace chance::app
