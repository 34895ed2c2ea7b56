// Opening a link or a record once, however many frames ask for it.
#include "app/sharing/viewer.hpp"

#include <utility>

#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"

namespace chance::app {

Viewed Viewer::find(const Route& route) {
  const std::string id(route.parameter(id_parameter).value_or(""));
  const std::string_view code = route.parameter(link_parameter).value_or("");
  // While a game's ending is undone, it is the history that has the whole of it.
  const GameSession* const session = saves_.find(id);
  if (session != nullptr &&
      (session->record().taken_back.empty() || history_.find(id) == nullptr)) {
    return {&session->match()};
  }
  if (const auto text = route.parameter(not_a_link_parameter); text && id.empty() && code.empty()) {
    forget();
    fault_ =
        tr("{text} is not a link to a game or a game’s record. To get either, open a game and use "
           "Share.",
           in_quotes(*text));
    return {nullptr, fault_};
  }

  // A fault is found again, to be told in a new language.
  if (std::exchange(language_, &spoken()) != &spoken() && !fault_.empty()) forget();
  if (std::string wanted = concat(id, '/', code); wanted != wanted_) {
    wanted_ = std::move(wanted);
    match_.reset();
    fault_.clear();
    if (id.empty()) {
      take(read_link_code(code, open_record));
    } else if (const Status named = check_id(id); !named) {
      take(named.error());
    } else {
      history_.fetch(id, [this, asked = wanted_](Result<Match> match) {
        if (asked == wanted_) take(std::move(match));
      });
    }
  }
  return {match_ ? &*match_ : nullptr, fault_};
}

void Viewer::take(Result<Match> match) {
  if (match) {
    match_ = *std::move(match);
  } else {
    fault_ = match.error().message;
  }
}

}  // namespace chance::app
