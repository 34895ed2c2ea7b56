// One function for each game, which shows what a player at the table could see.
#include "cli/position_text.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "games/lottery/lottery.hpp"
#include "games/menu_text.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "games/war/war.hpp"
#include "games/word/word.hpp"
#include "games/yahtzee/scorecard_text.hpp"

namespace chance::cli {
namespace {

std::string show_roll(const Match& match) {
  const auto& dice = match.state<roll::Roll>().dice;
  return dice ? roll_text(*dice) : "";
}

std::string show_deck(const Match& match) {
  const deck::State& state = match.state<deck::Deck>();
  return concat(hands_text(state), "\nDeck: ", counted(state.cards_left(), "card"), " left");
}

// "7H [3 down] QS".
std::string laid_text(const war::Side& side) {
  std::vector<std::string> parts;
  int down = 0;
  for (int index = 0; index < side.laid.size(); ++index) {
    if (!side.is_face_up(index)) {
      ++down;
      continue;
    }
    if (down > 0) parts.push_back(concat('[', std::exchange(down, 0), " down]"));
    parts.push_back(format_cards(side.laid.cards().subspan(static_cast<std::size_t>(index), 1)));
  }
  return join(parts, " ");
}

std::string show_war(const Match& match) {
  const war::State& state = match.state<war::War>();
  std::string text;
  if (state.battles > 0) {
    text = concat("Battle ", state.battles, ": ", laid_text(state.side(0)), " against ",
                  laid_text(state.side(1)), ".");
    if (state.taker) {
      const int cards = state.side(0).laid.size() + state.side(1).laid.size();
      text += concat(' ', name_of(match, *state.taker), " takes ", cards, " cards.");
    }
    text += '\n';
  }
  return concat(text, name_of(match, 0), " holds ", state.side(0).held(), ", ", name_of(match, 1),
                " holds ", state.side(1).held(), ".");
}

std::string show_lottery(const Match& match) {
  const lottery::State& state = match.state<lottery::Lottery>();
  if (state.called == 0) return "On which flip will the first 1 come?";
  std::string text = concat("Called flip ", grouped(state.called), ", a chance of ",
                            lottery::odds_text(state.called), ".\nFlips:");
  for (int flip = 1; flip <= state.flips; ++flip) text += concat(' ', state.side_of(flip));
  return state.finished() ? concat(text, '\n', lottery::explain(state)) : text;
}

std::string show_word(const Match& match) {
  const word::State& state = match.state<word::Word>();
  if (state.letters.empty()) return "No letters yet.";
  return concat("Letters: ", state.letters,
                state.phase == word::Phase::Verdict ? "\nIs this a word?" : "");
}

std::string show_twenty_one(const Match& match) {
  return concat("The current number is: ", match.state<twenty_one::TwentyOne>().number());
}

std::string show_yahtzee(const Match& match) {
  std::vector<std::string> names;
  for (const Player& player : match.record().players) names.push_back(printable(player.name));
  return scorecard_text(match.state<yahtzee::Yahtzee>(), names);
}

struct View {
  std::string_view game;
  std::string (*show)(const Match&);
};

constexpr std::array views = {
    View{roll::Roll::info.id, show_roll},
    View{deck::Deck::info.id, show_deck},
    View{war::War::info.id, show_war},
    View{lottery::Lottery::info.id, show_lottery},
    View{word::Word::info.id, show_word},
    View{twenty_one::TwentyOne::info.id, show_twenty_one},
    View{yahtzee::Yahtzee::info.id, show_yahtzee},
};

}  // namespace

std::string roll_text(const Dice& dice) {
  return concat(format_faces(dice, " "), '\t', roll::outcome_name(roll::classify(dice)));
}

std::vector<std::string> card_names(std::span<const Card> cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(card_name(card));
  return names;
}

std::string hands_text(const deck::State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.hands.size());
  for (const Cards& hand : state.hands) {
    lines.push_back(concat("Hand ", lines.size() + 1, ": ",
                           hand.empty() ? "empty" : join(card_names(hand), ", ")));
  }
  return join(lines, "\n");
}

std::string name_of(const Match& match, int seat) { return printable(match.player(seat).name); }

std::string heading_text(const Match& match) {
  std::vector<std::string> players;
  for (const Player& player : match.record().players) {
    players.push_back(printable(player.name) +
                      (player.is_person() ? "" : concat(" (bot: ", player.bot, ')')));
  }
  std::string text = concat(match.rules().info.title, "\nPlayers: ", join(players, ", "));
  for (const Option& option : match.setup().options) {
    text += concat("\nOption: ", option.name, '=', option.value);
  }
  return text;
}

std::string position_text(const Match& match) {
  for (const View& view : views) {
    if (view.game == match.record().game) return view.show(match);
  }
  return {};
}

std::string result_text(const Match& match) {
  const std::vector<int> leaders = match.leaders();
  if (match.position().scores() == std::vector{0}) {
    return concat(menu_text::lose, '\n', menu_text::better_luck);
  }
  if (leaders.size() == 1) return menu_text::win(name_of(match, leaders.front()));
  if (std::ssize(leaders) == match.setup().players) return std::string(menu_text::draw);
  std::vector<std::string> names;
  names.reserve(leaders.size());
  for (const int seat : leaders) names.push_back(name_of(match, seat));
  return concat("First place is shared by ", join(names, " and "), ".");
}

}  // namespace chance::cli
