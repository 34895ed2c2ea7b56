// Drawing the split of a score.
#include "ui/games/yahtzee/review/summary.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::PlayerReview;

struct Term {
  std::string_view name;
  std::string figure;
  Colour colour;
};

void draw_term(Ui& ui, Rect tile, const Term& term, bool is_total) {
  ui.add({.role = Role::ListItem, .name = concat(term.name, ": ", term.figure), .rect = tile});
  ui.canvas().fill(tile, is_total ? colour::paper : colour::chrome.faded(0.6F),
                   size::control_radius);
  const Font figure = ui.is_roomy() ? font::title : font::heading;
  const Font caption = ui.is_roomy() ? font::small : font::caption;
  tile = tile.centred(tile.width - space::tiny, figure.line_height() + caption.line_height());
  draw_label(ui, tile.cut_top(caption.line_height()), term.name,
             {caption, is_total ? colour::ink_muted : colour::text_muted, Align::Centre});
  draw_label(ui, tile, term.figure, {figure, term.colour, Align::Centre});
}

// The four terms read as a sum. A single row of three leaves out the score.
void draw_split(Ui& ui, Rect area, const PlayerReview& review, int columns) {
  const auto list = ui.open({.role = Role::List, .name = "The score, split", .rect = area});
  const yahtzee::Split split = rounded_split(review, 1);
  const std::array<Term, 4> terms = {{
      {"Expected", fixed(split.expected, 1), colour::text},
      {"Luck", change_text(split.luck), split.luck < 0 ? colour::coral : colour::mint},
      {"Decisions", change_text(-split.loss), split.loss > 0 ? colour::coral : colour::mint},
      {"= Score", concat(review.score), colour::ink},
  }};
  const float gap = ui.is_roomy() ? space::small : space::tiny;
  const int rows = 4 / columns;
  for (int index = 0; index < columns * rows; ++index) {
    draw_term(ui, area.cell(index, columns, rows, gap), terms[static_cast<std::size_t>(index)],
              index == 3);
  }
}

std::vector<std::string> findings(const PlayerReview& review, bool graded,
                                  std::optional<double> percentile) {
  const auto mistakes = std::ssize(review.mistakes());
  const std::string count = mistakes > 0 ? counted(mistakes, "mistake") : "No mistakes";
  std::vector<std::string> lines = {
      concat(graded ? count + " in " : "", review.decisions.size(), " decisions.")};
  if (review.perfect_score) {
    lines.push_back(concat("Perfect play with the same seed scores ", *review.perfect_score, "."));
  }
  if (percentile) {
    const double share = std::clamp(*percentile * 100, 1.0, 99.0);
    const char* const nearly = *percentile < 0.01 ? "under" : *percentile > 0.99 ? "over" : "about";
    lines.push_back(
        concat(review.score, " beats ", nearly, ' ', fixed(share, 0), "% of perfect games."));
  }
  return lines;
}

}  // namespace

void review_summary(Ui& ui, Rect area, const PlayerReview& review, bool graded,
                    std::optional<double> percentile) {
  auto scope = panel(ui, area);
  Rect& room = scope.content;
  const int columns = room.width < 300 ? 2 : 4;
  const float tile_height = ui.is_roomy() ? 80 : 60;
  const float rows = columns == 2 ? 2 : 1;
  draw_split(ui, room.cut_top(tile_height * rows, space::medium), review, columns);
  for (const std::string& line : findings(review, graded, percentile)) {
    flow_paragraph(ui, room, line, {ui.is_roomy() ? font::body : font::small}, 2);
  }
}

void score_terms(Ui& ui, Rect area, const PlayerReview& review) { draw_split(ui, area, review, 3); }

void review_chart(Ui& ui, Rect area, const PlayerReview& review, ChartCursor& cursor) {
  Series played{.name = "As played", .values = {review.expected}};
  Series luck_alone{"Luck alone", Series::Style::DashedLine, colour::mint, {review.expected}};
  std::vector<std::string> names = {"Start"};
  for (const yahtzee::RoundTotals& round : review.rounds) {
    luck_alone.values.push_back(review.expected + round.luck);
    played.values.push_back(review.expected + round.luck - round.loss);
    names.push_back(concat("Round ", names.size()));
  }
  const auto scope = panel(ui, area);
  chart(ui, scope.content,
        {.id = "expected",
         .title = "Expected final score",
         .x = {"Round"},
         .y = {"Points", Axis::Unit::Decimal},
         .names = std::move(names),
         .series = {std::move(played), std::move(luck_alone)}},
        cursor);
}

}  // namespace chance::ui
