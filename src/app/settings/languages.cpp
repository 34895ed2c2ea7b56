// Choosing a language, and fetching its catalogue.
#include "app/settings/languages.hpp"

#include <utility>

#include "app/ports/locales.hpp"
#include "base/catalogue.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

// "de" of "de-AT".
std::string_view without_region(std::string_view locale) { return take_until(locale, '-'); }

// A spreadsheet follows the system. Swiss ones have semicolons even beside a decimal point.
CsvMarks csv_marks(const Locales& locales, std::string_view otherwise) {
  const auto preferred = split(locales.preferred());
  const std::string_view locale = preferred.empty() ? otherwise : preferred.front();
  const auto conventions = locales.conventions(locale);
  if (conventions && conventions->number("0.5", Conventions::NumberStyle::Plain) == "0,5")
    return {';', ','};
  return {locale.ends_with("-CH") || locale.ends_with("-LI") ? ';' : ',', '.'};
}

}  // namespace

Languages::Languages(const Platform& platform, Notices& notices, std::string_view chosen)
    : locales_(platform.locales), assets_(platform.assets), notices_(notices) {
  const std::string lines = english("en English\n{others}", locales_.catalogues());
  for (std::string_view line : split(lines, "\n")) {
    const std::string_view code = take_until(line, ' ');
    offered_.push_back({std::string(code), std::string(line)});
  }
  follow(chosen);
  if (kept_.empty()) turn_to(english_code);  // until the catalogue comes
}

bool Languages::follow(std::string_view chosen) {
  const Language* const before = &spoken();
  if (std::string asked = concat(chosen, ' ', locales_.preferred()); asked != asked_) {
    asked_ = std::move(asked);
    arrived_.reset();
    fetch(wanted());
  }
  if (auto file = std::exchange(arrived_, std::nullopt)) open(wanted(), *std::move(file));
  return before->code != spoken().code;
}

// A catalogue for the very locale is better than one for its language.
const Languages::Offered* Languages::find(std::string_view locale) const {
  const Offered* found = nullptr;
  for (const Offered& each : offered_) {
    if (each.code == locale) return &each;
    if (found == nullptr && without_region(each.code) == without_region(locale)) found = &each;
  }
  return found;
}

const Languages::Offered& Languages::wanted() const {
  for (const std::string_view locale : split(asked_)) {
    if (const Offered* const found = find(locale)) return *found;
  }
  return offered_.front();
}

// The player's own region, if they name one for this language. Our English is otherwise British.
std::string Languages::locale_for(std::string_view code) const {
  for (const std::string_view locale : split(locales_.preferred())) {
    if (locale != without_region(code) && without_region(locale) == without_region(code)) {
      return std::string(locale);
    }
  }
  return std::string(code == english_code ? "en-GB" : code);
}

void Languages::fetch(const Offered& language) {
  if (language.code == english_code) return turn_to(english_code);
  const std::string name = concat("languages/", language.code, ".mo");
  if (std::string bytes = locales_.at_hand(name); !bytes.empty()) {
    return open(language, std::move(bytes));
  }
  assets_.load(name, [this, asked = asked_](Result<std::string> file) {
    if (asked == asked_) arrived_ = std::move(file);
  });
}

void Languages::open(const Offered& language, Result<std::string> file) {
  const std::string cause = file ? "" : file.error().message;
  if (auto catalogue = file ? read_catalogue(*std::move(file)) : nullptr) {
    return turn_to(language.code, std::move(catalogue));
  }
  turn_to(english_code);
  notices_.warn(english("{language} could not be loaded. {cause}", language.name,
                        cause.empty() ? english("Its file is damaged.") : cause));
}

void Languages::turn_to(std::string_view code, std::unique_ptr<const Catalogue> catalogue) {
  if (!kept_.empty() && kept_.back()->code != code) notices_.change_language();
  kept_.push_back(std::make_unique<Language>(Language{std::string(code), std::move(catalogue),
                                                      locales_.conventions(locale_for(code)),
                                                      csv_marks(locales_, code)}));
  speak(kept_.back().get());
  locales_.now_speaking(code);
}

}  // namespace chance::app
