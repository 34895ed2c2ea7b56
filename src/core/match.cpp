// Playing, replaying and undoing the moves of any game.
#include "core/match.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "core/limits.hpp"

namespace chance {
namespace {

void replay(std::span<const std::string> legal_moves, Position& position) {
  for (const std::string& move : legal_moves) {
    [[maybe_unused]] const auto replayed = position.apply(move);
    assert(replayed);
  }
}

std::vector<std::string> distinct_names_of(const Record& record) {
  std::vector<std::string> names;
  names.reserve(record.players.size());
  for (const Player& player : record.players) names.push_back(player.name);
  return display_names(std::move(names));
}

}  // namespace

Match::Match(const Rules& rules, Record record, Setup setup)
    : rules_(&rules),
      record_(std::move(record)),
      setup_(std::move(setup)),
      position_(rules.start(setup_)),
      distinct_names_(distinct_names_of(record_)) {}

Result<Match> Match::open(const Rules& rules, Record record) {
  if (record.game != rules.info.id) {
    return refuse("This is a record of {id}, not of {game}.", in_quotes(record.game),
                  rules.info.title);
  }
  if (record.moves.size() > limits::record_moves) return record_has_too_many_moves();
  auto setup = make_setup(rules.info, record);
  if (!setup) return setup.error();

  // Written out, so that a record keeps its rules even if a default changes.
  record.options = setup->options;
  if (rules.info.only_keeps_score) {
    record.seed.reset();
    record.seed_supplied = false;
  }
  const std::vector<std::string> moves = std::exchange(record.moves, {});
  std::vector<std::string> taken_back = std::exchange(record.taken_back, {});
  const std::vector<int> resigned = std::exchange(record.resigned, {});
  Match match(rules, std::move(record), *std::move(setup));
  for (const std::string& move : moves) {
    if (const Status played = match.play(move); !played) {
      return refuse("Move {number}, {move}, is not legal. {reason}", match.turns_.size() + 1,
                    in_quotes(move), played.error().message);
    }
  }
  if (!taken_back.empty() && !match.leads_to_an_end(taken_back)) {
    return refuse("The moves that were taken back do not finish this game.");
  }
  match.record_.taken_back = std::move(taken_back);
  for (const int seat : resigned) {
    if (const Status gone = match.resign(seat); !gone) return gone.error();
  }
  return match;
}

bool Match::leads_to_an_end(std::span<const std::string> moves) const {
  if (turns_.size() + moves.size() > limits::record_moves) return false;
  const auto position = position_after(turns_.size());
  for (const std::string& move : moves) {
    if (position->turn().actor == Actor::Nobody || !position->apply(move)) return false;
  }
  return position->turn().actor == Actor::Nobody;
}

std::string_view Match::title() const {
  const std::string_view given = setup_.option(name_option);
  return given.empty() ? rules_->info.title_with(setup_.options) : given;
}

const Player& Match::player(int seat) const {
  return record_.players[static_cast<std::size_t>(seat)];
}

const std::string& Match::distinct_name(int seat) const {
  return distinct_names_[static_cast<std::size_t>(seat)];
}

const std::string& Match::display_name(int seat) const {
  return display_names()[static_cast<std::size_t>(seat)];
}

std::span<const std::string> Match::display_names() const {
  return display_names_.of(distinct_names_, [this] {
    std::vector<std::string> names = distinct_names_;
    for (std::string& name : names) name = shown_name(name);
    // Someone may have typed what a default name is in this language.
    return chance::display_names(std::move(names));
  });
}

std::unique_ptr<Position> Match::position_after(std::size_t moves) const {
  auto position = rules_->start(setup_);
  replay(std::span(record_.moves).first(moves), *position);
  return position;
}

Status Match::play(std::string_view move) {
  const bool corrects = finished() && rules_->info.only_keeps_score;
  const Turn now = corrects ? Turn::player(0) : turn();
  if (now.actor == Actor::Nobody) return refuse("The game is over.");
  if (!rules_->info.endless && turns_.size() == limits::record_moves)
    return record_has_too_many_moves();

  std::optional<std::string> fair_move;
  if (now.actor == Actor::Chance && record_.seed) fair_move = position_->seeded_move(*record_.seed);
  auto written = position_->apply(move);
  if (!written) return written.error();

  if (fair_move && *fair_move != *written && !first_unfair_move_)
    first_unfair_move_ = turns_.size();
  retrace(*written);
  record_.moves.push_back(*std::move(written));
  turns_.push_back(now);
  return {};
}

Status Match::play_chance() {
  if (turn().actor != Actor::Chance) return refuse("Nothing is left to chance just now.");
  if (!record_.seed) return refuse("This game has no seed: its luck is entered by hand.");
  return play(position_->seeded_move(*record_.seed));
}

void Match::play_automatic_chance() {
  while (!turn().on_request && play_chance()) {
  }
}

std::optional<std::size_t> Match::last_decision() const {
  const bool is_final = finished() && kind().ending == GameKind::Ending::Final;
  if (!record_.resigned.empty() || is_final) return std::nullopt;
  for (std::size_t index = turns_.size(); index-- > 0;) {
    const Turn& made = turns_[index];
    if (made.actor == Actor::Player && record_.is_own(made.seat)) return index;
    // Without help, neither another's move nor any luck can be taken back.
    if (!kind().allows_help && made.actor != Actor::Referee) break;
    if (made.actor == Actor::Chance && !record_.seed) return index;
  }
  return std::nullopt;
}

bool Match::undo_assists() const {
  const auto decision = last_decision();
  if (!decision || !record_.seed) return false;
  const auto undone = std::span(turns_).subspan(*decision);
  // Once there is a result, seeing a bot's luck again cannot change it.
  return std::any_of(undone.begin(), undone.end(), [this](Turn made) {
    return made.actor == Actor::Chance && (!has_result() || player(made.seat).is_person());
  });
}

void Match::undo() {
  const auto decision = last_decision();
  if (!decision) return;
  if (undo_assists()) {
    if (has_result()) become_practice();
    record_.assisted = true;
  } else if (has_result()) {
    const auto undone = std::span(record_.moves).subspan(*decision);
    record_.taken_back.insert(record_.taken_back.begin(), undone.begin(), undone.end());
  }
  record_.moves.resize(*decision);
  turns_.resize(*decision);
  position_->restart(setup_);
  replay(record_.moves, *position_);
  if (first_unfair_move_ >= decision) first_unfair_move_.reset();
}

void Match::mark_assisted() {
  if (!record_.assisted && !record_.taken_back.empty()) become_practice();
  record_.assisted = true;
}

// Later than the revision before, even within one second or by a clock that is behind.
void Match::mark_revised(std::int64_t now) {
  record_.revised = std::min(std::max(now, record_.revised + 1), latest_time);
}

Status Match::resign(int seat) {
  if (!rules_->info.with_friends || setup_.players < 2 || seat < 0 || seat >= setup_.players) {
    return refuse("Player {number} cannot resign from this game.", seat + 1);
  }
  std::vector<int>& resigned = record_.resigned;
  if (!record_.has_resigned(seat)) resigned.insert(std::ranges::lower_bound(resigned, seat), seat);
  return {};
}

bool Match::has_result() const {
  return !record_.taken_back.empty() || (finished() && kind().ending != GameKind::Ending::Open);
}

void Match::retrace(const std::string& move) {
  std::vector<std::string>& ending = record_.taken_back;
  if (ending.empty()) return;
  if (move != ending.front()) return become_practice();
  ending.erase(ending.begin());
}

void Match::become_practice() {
  const std::vector<std::string> ending = std::exchange(record_.taken_back, {});
  Record& first = first_result_.emplace(record_);
  first.moves.insert(first.moves.end(), ending.begin(), ending.end());
  record_.practice = record_.assisted = true;
  record_.daily = false;
  record_.ended = 0;
}

Status Match::rename(int seat, std::string name) {
  if (Status named = check_name(name); !named) return named;
  record_.players[static_cast<std::size_t>(seat)].name = std::move(name);
  distinct_names_ = distinct_names_of(record_);
  return {};
}

Status Match::add_player(std::string name) {
  Record record = record_;
  record.players.push_back({std::move(name)});
  return reopen(std::move(record), setup_.starters());
}

Status Match::change_options(std::vector<Option> options) {
  Record record = record_;
  record.options = std::move(options);
  return reopen(std::move(record), setup_.starters());
}

Status Match::reopen(Record record, int starters) {
  assert(rules_->info.only_keeps_score);
  if (starters < std::ssize(record.players))
    record.options.push_back({std::string(starters_option), concat(starters)});
  auto changed = open(*rules_, std::move(record));
  if (!changed) return refuse("Nothing was changed. {reason}", changed.error().message);
  *this = *std::move(changed);
  return {};
}

std::optional<bool> Match::verified() const {
  if (!record_.seed) return std::nullopt;
  return !first_unfair_move_.has_value();
}

}  // namespace chance
