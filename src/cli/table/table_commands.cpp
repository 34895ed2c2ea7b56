// These go through the table's own rules, so a seed gives here what it gives on the page.
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/line_reader.hpp"
#include "cli/table/dice_rows.hpp"
#include "games/deck/entry.hpp"
#include "games/roll/entry.hpp"

namespace chance::cli {
namespace {

Status classify(std::string_view text, Io& io) {
  const auto dice = parse_dice_row(text);
  if (!dice) return dice.error();
  print_line(io, roll::roll_text(*dice));
  return {};
}

// A bad line is reported and the rest still classified, so that one run finds every fault.
Status classify_lines(Io& io) {
  LineReader lines(io.in);
  int headings = 0;
  int rows = 0;
  int faults = 0;
  while (const auto line = lines.next()) {
    if (*line && is_empty_row(**line)) continue;
    if (*line && rows == 0 && is_heading_row(**line)) {
      ++headings;
      print_error(io, refuse("Line {number} is taken for a heading: {text}.", lines.line_number(),
                             in_quotes(**line)));
      continue;
    }
    ++rows;
    const Status classified = *line ? classify(**line, io) : line->error();
    if (classified) continue;
    ++faults;
    print_error(io, refuse("Line {number}: {reason}{quote}", lines.line_number(),
                           classified.error().message,
                           *line ? english(" It reads {text}.", in_quotes(**line)) : ""));
  }
  if (faults > 0) return refuse("{lines} could not be classified.", counted(faults, "line"));
  if (headings > 0 && rows == 0)
    return refuse("There are no dice, such as 3 4 4 3 4, to classify.");
  return {};
}

Json hands_json(const deck::State& state) {
  Json hands = Json::array();
  for (const Cards& hand : state.hands) hands.push_back(Json(deck::card_names(hand)));
  return {{"hands", hands}};
}

}  // namespace

Status classify_command(const ClassifyArguments& arguments, Io& io) {
  return arguments.dice.empty() ? classify_lines(io) : classify(join(arguments.dice, " "), io);
}

Status deal_command(const DealArguments& arguments, Io& io) {
  using deck::Deck;
  using Kind = deck::Move::Kind;
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();
  const auto hands = parse_count("--hands", arguments.hands, 1, deck::most_hands);
  if (!hands) return hands.error();
  const auto cards = parse_count("--cards", arguments.cards, 1, deck_size);
  if (!cards) return cards.error();

  deck::State state;
  expect_ok(Deck::apply(state, seeded_move<Deck>(state, *seed)));
  expect_ok(Deck::apply(state, {Kind::Hands, static_cast<int>(*hands)}));
  Status dealt = Deck::apply(state, {Kind::DealEach, static_cast<int>(*cards)});
  if (!dealt) return dealt;

  if (arguments.json) {
    print_json(io, hands_json(state));
  } else {
    print_line(io, hands_text(state));
  }
  return {};
}

}  // namespace chance::cli
