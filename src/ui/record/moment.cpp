// Any game's move in words.
#include "ui/record/moment.hpp"

#include "base/text.hpp"
#include "core/move_text.hpp"
#include "games/war/war.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::ui {
namespace {

std::string spaced(std::string_view digits) {
  std::string text;
  for (const char digit : digits) text += concat(text.empty() ? "" : " ", digit);
  return text;
}

std::string describe_battle(const Moment& moment) {
  const war::State& state = moment.position.state<war::War>();
  if (!state.taker)
    return state.phase == war::Phase::Over ? "Neither has a card left" : "Won cards are shuffled";
  return concat("Battle ", grouped(state.battles), state.wars > 0 ? ", a war," : "", " goes to ",
                moment.match.player(*state.taker).name);
}

}  // namespace

std::string describe_last_move(const Moment& moment) {
  if (moment.moves == 0) return "The start";
  const std::string& move = moment.match.record().moves[moment.moves - 1];
  const auto [verb, argument] = split_move(move);
  const std::string& name = moment.match.player(moment.seat()).name;
  if (verb == "order") return "The cards are dealt";
  if (moment.position.info().id == war::War::info.id) return describe_battle(moment);
  if (verb == "start") return moment.match.player(argument == "1" ? 0 : 1).name + " starts";
  if (verb == "dice") return concat(name, " rolls ", spaced(argument));
  if (verb == "keep")
    return concat(name, argument == "none" ? " rerolls all" : " keeps " + spaced(argument));
  if (verb == "score")
    return concat(name, " scores ", yahtzee::box_name(*yahtzee::parse_box(argument)));
  if (verb == "call") return concat(name, " calls flip ", argument);
  if (verb == "flip") return concat("The coin shows ", argument);
  if (verb == "add" || verb == "letter") return concat(name, " adds ", argument);
  if (verb == "word") return argument == "yes" ? "That is a word" : "That is not a word";
  return verb == "draw" ? "The players agree a draw" : move;
}

}  // namespace chance::ui
