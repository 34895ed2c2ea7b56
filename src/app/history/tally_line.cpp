// Keeping the running tally up to date.
#include "app/history/tally_line.hpp"

#include "app/history/standings.hpp"
#include "base/text.hpp"

namespace chance::app {

const std::string& TallyLine::text(History& history, const GameSession& session) {
  history.load();
  std::string now = concat(history.revision(), ' ', session.changes(), ' ', session.record().id);
  if (now == worked_out_for_) return text_;
  worked_out_for_ = std::move(now);
  const bool known = history.loaded() && session.match().finished();
  text_ = known ? describe_tally(history.games(), summarise(session.match())) : "";
  return text_;
}

}  // namespace chance::app
