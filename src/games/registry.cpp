// Every game has one line here.
#include "games/registry.hpp"

#include <array>

#include "base/text.hpp"
#include "games/deck/deck.hpp"
#include "games/lottery/lottery.hpp"
#include "games/roll/roll.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "games/war/war.hpp"
#include "games/word/word.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance {
namespace {

constexpr std::array games = {
    &rules_of<roll::Roll>,       &rules_of<deck::Deck>, &rules_of<war::War>,
    &rules_of<lottery::Lottery>, &rules_of<word::Word>, &rules_of<twenty_one::TwentyOne>,
    &rules_of<yahtzee::Yahtzee>,
};

}  // namespace

std::span<const Rules* const> all_games() { return games; }

Result<const Rules*> find_game(std::string_view id) {
  std::vector<std::string> known;
  for (const Rules* game : games) {
    if (game->info.id == ascii_lower(id)) return game;
    known.emplace_back(game->info.id);
  }
  return refuse("There is no game ", in_quotes(id), "; the games are: ", join(known, ", "), ".");
}

Result<Match> open_record(Record record) {
  const auto rules = find_game(record.game);
  if (!rules) return rules.error();
  return Match::open(**rules, std::move(record));
}

}  // namespace chance
