// People's moves and bots' turns.
#include "app/play/game_session.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "games/registry.hpp"

namespace chance::app {

GameSession::GameSession(Match match, const Platform& platform)
    : match_(std::move(match)), platform_(platform), changed_at_(platform.clock.seconds()) {
  match_.play_automatic_chance();
}

bool GameSession::begun() const {
  if (match_.kind().kept_unplayed || match_.finished()) return true;
  return std::any_of(match_.turns().begin(), match_.turns().end(), [this](Turn made) {
    if (made.actor == Actor::Chance && !record().seed) return true;
    return (made.actor == Actor::Player || made.on_request) && match_.player(made.seat).is_person();
  });
}

bool GameSession::follow(const Match& agreed) {
  agreed_turn_ = agreed.turn();
  if (agreed_moves_ == agreed.record().moves) return false;
  const bool waiting = next_friends_move() == nullptr;
  agreed_moves_ = agreed.record().moves;
  just_heard_ = waiting && next_friends_move() != nullptr;
  return true;
}

const std::string* GameSession::next_friends_move() const {
  const std::size_t made = record().moves.size();
  return made < agreed_moves_.size() && !match_.finished() ? &agreed_moves_[made] : nullptr;
}

bool GameSession::awaits_person() const {
  return next_mover(match_) == Mover::Person && next_friends_move() == nullptr;
}

bool GameSession::awaits_friend() const {
  return next_mover(match_) == Mover::Friend && next_friends_move() == nullptr;
}

bool GameSession::is_own_turn() const {
  if (!match_.is(GameKind::Friends)) return false;
  if (next_friends_move() == nullptr) return awaits_person();
  return agreed_turn_.actor != Actor::Nobody && agreed_turn_.seat == record().own_seat;
}

bool GameSession::can_undo() const {
  return match_.can_undo() && record().moves.size() > agreed_moves_.size();
}

Status GameSession::check_turn() const {
  if (!awaits_friend() && next_friends_move() == nullptr) return {};
  return refuse("It is {name}’s turn.", match_.display_name(match_.turn().seat));
}

Status GameSession::play(std::string_view move) {
  const Status ours = check_turn();
  return ours ? moved(match_.play(move)) : ours;
}

Status GameSession::request_chance() {
  const Status ours = check_turn();
  return ours ? moved(match_.play_chance()) : ours;
}

void GameSession::undo() {
  if (!can_undo()) return;
  match_.undo();
  // An ending that is only taken back is still the same game.
  if (record().taken_back.empty()) mark_revised();
  note_change();
}

void GameSession::mark_assisted() {
  if (record().assisted) return;
  match_.mark_assisted();
  changed_();
}

Status GameSession::rename(int seat, std::string name) {
  Status renamed = match_.rename(seat, std::move(name));
  if (!renamed) return renamed;
  mark_revised();
  changed_();
  return {};
}

Status GameSession::add_player(std::string name) {
  return revised(match_.add_player(std::move(name)));
}

Status GameSession::change_options(std::vector<Option> options) {
  return revised(match_.change_options(std::move(options)));
}

Status GameSession::revised(Status status) {
  if (!status) return status;
  mark_revised();
  note_change();
  return {};
}

void GameSession::correct(Match match) {
  replace(std::move(match), draft_);
  mark_revised();
}

void GameSession::replace(Match match, std::string draft) {
  match_ = std::move(match);
  match_.play_automatic_chance();
  draft_ = std::move(draft);
  note_change();
}

void GameSession::set_draft(std::string draft) { draft_ = std::move(draft); }

std::optional<double> GameSession::advance(Resources& resources, double pause) {
  if (next_friends_move() != nullptr) return play_back(pause);
  const Mover mover = next_mover(match_);
  if (mover != Mover::Bot && mover != Mover::Dealer) return std::nullopt;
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

// A turn has been waited for, so its first move is shown at once.
std::optional<double> GameSession::play_back(double pause) {
  const double now = platform_.clock.seconds();
  const bool at_once = std::exchange(just_heard_, false) || next_mover(match_) == Mover::Dealer;
  if (!at_once && now < changed_at_ + pause) return changed_at_ + pause;
  if (!moved(match_.play(*next_friends_move()))) return std::nullopt;
  return now;
}

Status GameSession::moved(Status status) {
  if (!status) return status;
  // With real dice, each result corrects the one before.
  if (match_.finished() && match_.kind().correctable) mark_revised();
  match_.play_automatic_chance();
  note_change();
  return {};
}

News GameSession::take_news() {
  const std::size_t moves = record().moves.size();
  const std::size_t told = std::exchange(moves_told_, moves);
  const bool had_ended = std::exchange(end_told_, match_.finished());
  return {.changed = std::exchange(untold_, false),
          .first_move = moves > told && !match_.conceded() ? std::optional(told) : std::nullopt,
          .undone = moves < told,
          .ended = match_.finished() && !had_ended};
}

void GameSession::note_change() {
  untold_ = true;
  changed_at_ = platform_.clock.seconds();
  changed_();
}

}  // namespace chance::app
