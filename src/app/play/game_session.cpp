// People's moves and bots' turns.
#include "app/play/game_session.hpp"

#include <algorithm>

#include "games/registry.hpp"

namespace chance::app {

GameSession::GameSession(Match match, const Platform& platform)
    : match_(std::move(match)), platform_(platform), changed_at_(platform.clock.seconds()) {
  match_.play_automatic_chance();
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

std::optional<double> GameSession::advance(Resources& resources, double pause) {
  const Mover mover = next_mover(match_);
  if (mover == Mover::Person || mover == Mover::Nobody) return std::nullopt;
  const double now = platform_.clock.seconds();
  if (mover == Mover::Bot && now < changed_at_ + pause) return changed_at_ + pause;

  const Seed seed = record().seed ? *record().seed : platform_.entropy.fresh_seed();
  const auto played = play_automatic_move(match_, entry_of(match_.rules()), resources, seed);
  // A record from elsewhere may be at its limit on moves, and then nobody can move.
  if (!played || !*played) return std::nullopt;
  match_.play_automatic_chance();
  note_change();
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
