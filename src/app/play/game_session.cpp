// People's moves and bots' turns.
#include "app/play/game_session.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::app {

GameSession::GameSession(Match match, const Platform& platform)
    : match_(std::move(match)), platform_(platform), changed_at_(platform.clock.seconds()) {
  match_.play_automatic_chance();
}

bool GameSession::awaits_person() const {
  const Turn turn = match_.turn();
  if (turn.actor == Actor::Nobody || turn.actor == Actor::Referee) return false;
  if (turn.actor == Actor::Chance && !record().seed) return true;
  return match_.player(turn.seat).is_person();
}

bool GameSession::begun() const {
  const Record& kept = record();
  if (kept.daily || kept.challenge || kept.imported || match_.finished()) return true;
  return std::any_of(match_.turns().begin(), match_.turns().end(), [this](Turn made) {
    if (made.actor == Actor::Chance && !record().seed) return true;
    return (made.actor == Actor::Player || made.on_request) && match_.player(made.seat).is_person();
  });
}

Status GameSession::play(std::string_view move) { return moved(match_.play(move)); }

Status GameSession::request_chance() { return moved(match_.play_chance()); }

void GameSession::undo() {
  match_.undo();
  note_change();
}

void GameSession::mark_assisted() {
  if (record().assisted) return;
  match_.mark_assisted();
  ++changes_;
}

Status GameSession::rename(int seat, std::string name) {
  Status renamed = match_.rename(seat, std::move(name));
  if (renamed) ++changes_;
  return renamed;
}

void GameSession::replace(Match match, std::string draft) {
  match_ = std::move(match);
  match_.play_automatic_chance();
  draft_ = std::move(draft);
  note_change();
}

void GameSession::set_draft(std::string draft) { draft_ = std::move(draft); }

std::optional<double> GameSession::advance(const Chooser& choose, double pause) {
  if (match_.finished() || awaits_person()) return std::nullopt;
  const Actor actor = match_.turn().actor;
  const double now = platform_.clock.seconds();
  if (actor != Actor::Referee && now < changed_at_ + pause) return changed_at_ + pause;

  if (actor == Actor::Chance) {
    return request_chance() ? std::optional(now) : std::nullopt;
  }
  // A bot's random choices have a stream of their own, so a reload does not change its mind.
  SeedStream source(record().seed ? *record().seed : platform_.entropy.fresh_seed(),
                    concat("bot:", record().moves.size() + 1));
  const auto move = choose(match_, source);
  // A record from elsewhere may be at its limit on moves, and then nobody can move.
  if (!move || !play(*move)) return std::nullopt;
  return now;
}

Status GameSession::moved(Status status) {
  if (!status) return status;
  match_.play_automatic_chance();
  note_change();
  return {};
}

void GameSession::note_change() {
  changed_at_ = platform_.clock.seconds();
  ++changes_;
}

}  // namespace chance::app
