// What is particular to each game.
#include "app/play/game_facts.hpp"

#include "base/text.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "games/war/war.hpp"
#include "games/word/word.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

std::string describe_stage(const Match& match) {
  const std::string_view game = match.rules().info.id;
  if (game == yahtzee::Yahtzee::info.id) {
    return concat("round ", match.state<yahtzee::Yahtzee>().round);
  }
  if (game == war::War::info.id) {
    return concat("battle ", grouped(match.state<war::War>().battles + 1));
  }
  if (game == word::Word::info.id) {
    return concat("letter ", match.state<word::Word>().letters.size() + 1);
  }
  if (game == twenty_one::TwentyOne::info.id) {
    return concat("at ", match.state<twenty_one::TwentyOne>().number());
  }
  return concat("move ", match.record().moves.size() + 1);
}

bool scores_points(std::string_view game) { return game == yahtzee::Yahtzee::info.id; }

bool takes_real_dice(std::string_view game) { return game == yahtzee::Yahtzee::info.id; }

std::string describe_progress(const Match& match) {
  return concat(match.rules().info.title, ", ",
                match.finished() ? "finished" : describe_stage(match));
}

std::optional<int> first_person(const Record& record) {
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    if (record.players[seat].is_person()) return static_cast<int>(seat);
  }
  return std::nullopt;
}

}  // namespace chance::app
