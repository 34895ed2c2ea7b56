// Lays the scorecards out in columns.
#include "games/yahtzee/scorecard_text.hpp"

#include "base/columns.hpp"
#include "base/letters.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

constexpr std::size_t label_width = 15;
constexpr std::size_t column_width = 10;

template <class CellOf>
std::string row(const State& state, std::string_view label, const CellOf& cell_of) {
  std::string line = flush_left(label, label_width);
  for (const Scorecard& card : state.cards) {
    line += flush_right(letters_within(concat(cell_of(card)), column_width - 1), column_width);
  }
  return line + '\n';
}

std::string box_cell(const State& state, const Scorecard& card, Box box) {
  if (const std::optional<int> points = card.points(box)) return concat(*points);
  if (state.roll_due || &card != &state.card()) return ".";
  const auto award = preview(state.rules, card.standing(), frequencies(state.dice), box);
  return award ? concat('[', award->points, ']') : ".";
}

std::string box_rows(const State& state, std::span<const BoxRule> section) {
  std::string rows;
  for (const BoxRule& line : section) {
    const Box box = line.box;
    rows += row(state, box_id(box), [&](const auto& card) { return box_cell(state, card, box); });
  }
  return rows;
}

std::string upper_bonus_cell(const Scorecard& card) {
  if (card.upper_bonus() > 0 || !card.upper_bonus_in_reach()) return concat(card.upper_bonus());
  return concat(card.upper_total(), '/', upper_target);
}

std::string dice_lines(const State& state) {
  if (state.roll_due) return {};
  const std::string extra =
      explain_extra_yahtzee(state.rules, state.card().standing(), frequencies(state.dice));
  const int left = state.rolls_left();
  return concat(
      english("Round {round} of {rounds}. Dice: {dice}, {left} roll{s} left.\n", state.round,
              state.variant().rounds(), format_faces(state.dice, " "), left, left == 1 ? "" : "s"),
      extra, extra.empty() ? "" : "\n");
}

}  // namespace

std::string scorecard_text(const State& state, std::span<const std::string> names) {
  const auto name_of = [&](const Scorecard& card) {
    return names[static_cast<std::size_t>(&card - state.cards.data())];
  };
  const Variant& variant = state.variant();
  const auto extra_bonus = [](const Scorecard& card) { return card.yahtzee_bonus(); };
  return concat(row(state, "", name_of), box_rows(state, variant.upper_section()),
                row(state, english("Upper bonus"), upper_bonus_cell),
                box_rows(state, variant.lower_section()),
                variant.has_extra_yahtzees()
                    ? row(state, variant.extra_bonus_name.english(), extra_bonus)
                    : "",
                row(state, english("Total"), [](const auto& card) { return card.total(); }),
                dice_lines(state));
}

std::string ranking_text(std::span<const RankedMove> ranking, int banked) {
  std::vector<std::string> lines;
  for (const auto& [move, value, loss, win] : ranking) {
    lines.push_back(concat(
        flush_left(Yahtzee::format(move), move_width), flush_right(fixed(banked + value, 2), 7),
        flush_right(loss == 0 ? "best" : "-" + fixed(loss, loss < 0.005 ? 4 : 2), 9),
        win ? concat(flush_right(fixed(100 * win->chance, 2), 9),
                     win->exact ? english("% to win") : english("% to win, estimated"))
            : ""));
  }
  return join(lines, "\n");
}

}  // namespace chance::yahtzee
