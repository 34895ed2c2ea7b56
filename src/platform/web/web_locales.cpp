// Asking the browser's Intl, and keeping its answers.
#include "platform/web/web_locales.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"

namespace chance::platform {
namespace {

std::string answer_of(std::string_view service, Bridge::Arguments arguments = {}) {
  Result<std::string> answer = Bridge::call(service, arguments);
  return answer ? *std::move(answer) : "";
}

class IntlConventions final : public Conventions {
 public:
  explicit IntlConventions(std::string_view locale) : locale_(locale) {}

  std::string plural_category(std::int64_t count) const override {
    return ask("locale.plural", concat(count));
  }

  std::string number(std::string_view digits, NumberStyle style) const override {
    return ask("locale.number", digits, static_cast<int>(style));
  }

  std::string list(std::span<const std::string> items) const override {
    return ask("locale.list", join(items, "\n"));
  }

  std::string date(Date date, DateStyle style) const override {
    return ask("locale.date", concat(date.time_since_epoch().count()), static_cast<int>(style));
  }

  std::chrono::weekday first_weekday() const override {
    return std::chrono::weekday(parse_between(ask("locale.first_weekday", ""), 1, 7).value_or(1));
  }

  bool sorts_before(std::string_view one, std::string_view other) const override {
    return !answer_of("locale.sorts_before", {locale_, one, other}).empty();
  }

  std::string folded(std::string_view text) const override { return ask("locale.fold", text); }

  std::vector<std::size_t> letter_sizes(std::string_view text) const override {
    std::vector<std::size_t> sizes;
    for (const std::string_view size : split(ask("locale.letter_sizes", text)))
      sizes.push_back(static_cast<std::size_t>(parse_integer(size).value_or(0)));
    return sizes;
  }

 private:
  struct Answered {
    std::string question;
    std::string answer;
  };

  // Each frame asks much the same as the last. A question has one place, which it may lose.
  const std::string& ask(std::string_view service, std::string_view value, int style = 0) const {
    std::string question = concat(service, style, value);
    std::size_t hash = 0;
    for (const char byte : question) hash = 31 * hash + static_cast<unsigned char>(byte);
    Answered& kept = answers_[hash % answers_.size()];
    if (kept.question != question) {
      kept = {std::move(question), answer_of(service, {locale_, value, concat(style)})};
    }
    return kept.answer;
  }

  std::string locale_;
  mutable std::array<Answered, 1021> answers_;
};

}  // namespace

WebLocales::WebLocales(Bridge& bridge) : preferred_(answer_of("language.preferred")) {
  bridge.request("language.watch", {},
                 [this](const auto&, bool) { preferred_ = answer_of("language.preferred"); });
}

std::string WebLocales::catalogues() const { return answer_of("language.catalogues"); }

std::string WebLocales::at_hand(std::string_view name) const {
  return answer_of("language.at_hand", {name});
}

std::unique_ptr<const Conventions> WebLocales::conventions(std::string_view locale) const {
  return std::make_unique<IntlConventions>(locale);
}

void WebLocales::now_speaking(std::string_view code) { Bridge::send("language.speak", {code}); }

}  // namespace chance::platform
