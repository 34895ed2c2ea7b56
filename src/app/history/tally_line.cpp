// Keeping the running tally up to date.
#include "app/history/tally_line.hpp"

#include "app/history/standings.hpp"

namespace chance::app {

const std::string& TallyLine::text(const History& history, const GameSession& session) const {
  return text_.of(history.listing(), session.record(), [&] {
    const bool known = history.loaded() && session.match().finished();
    return known ? describe_tally(history.games(), summarise(session.match())) : "";
  });
}

}  // namespace chance::app
