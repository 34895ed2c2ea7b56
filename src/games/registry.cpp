// Every game has one line here.
#include "games/registry.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/deck/entry.hpp"
#include "games/dice/experiment.hpp"
#include "games/farkle/entry.hpp"
#include "games/lottery/entry.hpp"
#include "games/pad/entry.hpp"
#include "games/pig/entry.hpp"
#include "games/roll/entry.hpp"
#include "games/twenty_one/entry.hpp"
#include "games/war/entry.hpp"
#include "games/word/entry.hpp"
#include "games/yahtzee/entry.hpp"

namespace chance {

std::span<const GameEntry* const> all_entries() {
  static const std::vector<const GameEntry*> entries = [] {
    std::vector<const GameEntry*> all = {&roll::entry(),    &deck::entry(), &war::entry(),
                                         &lottery::entry(), &word::entry(), &twenty_one::entry()};
    for (std::size_t game = 0; game < yahtzee::game_count; ++game)
      all.push_back(&yahtzee::entry(game));
    all.insert(all.end(), {&pig::entry(), &farkle::entry(), &pad::entry()});
    return all;
  }();
  return entries;
}

std::vector<const Rules*> all_games() {
  std::vector<const Rules*> games;
  for (const GameEntry* entry : all_entries()) games.push_back(&entry->rules());
  return games;
}

const GameEntry& entry_of(const Rules& rules) {
  const auto entries = all_entries();
  const auto found = std::ranges::find_if(
      entries, [&](const GameEntry* entry) { return &entry->rules() == &rules; });
  assert(found != entries.end());
  return **found;
}

const GameInfo& daily_game() { return yahtzee::Yahtzee::info; }

Result<const Rules*> find_game(std::string_view id) {
  std::vector<std::string> known;
  for (const GameEntry* entry : all_entries()) {
    const Rules& game = entry->rules();
    if (game.info.id == ascii_lower(id)) return &game;
    known.emplace_back(game.info.id);
  }
  return refuse("There is no game {id}; the games are: {choices}.", in_quotes(id),
                join(known, ", "));
}

Result<Match> open_record(Record record) {
  const auto rules = find_game(record.game);
  if (!rules) return rules.error();
  return Match::open(**rules, std::move(record));
}

std::vector<const odds::Experiment*> all_experiments() {
  std::vector<const odds::Experiment*> all;
  for (const bool leads : {true, false}) {
    for (const GameEntry* entry : all_entries()) {
      const odds::Experiment* const experiment = entry->experiment();
      if (experiment != nullptr && experiment->leads == leads) all.push_back(experiment);
    }
  }
  all.push_back(&dice::experiment);  // it is of no game
  return all;
}

Result<const odds::Experiment*> find_experiment(std::string_view id) {
  std::vector<std::string> ids;
  for (const odds::Experiment* experiment : all_experiments()) {
    if (experiment->design.id == ascii_lower(id)) return experiment;
    ids.emplace_back(experiment->design.id);
  }
  const std::string choices = join(ids, ", ");
  return find_game(id) ? refuse("{text} has no experiment. Choose one of: {experiments}.",
                                in_quotes(id), choices)
                       : refuse("{text} is not an experiment. Choose one of: {experiments}.",
                                in_quotes(id), choices);
}

}  // namespace chance
