// What the dice score under some house rules, as the chart in the lid of the box.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "games/farkle/rules/scoring.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// "1,500", or a dash for a combination that does not score.
std::string rule_figure(int points);
// "Three pairs: 1,500", "Three pairs: none".
std::string rule_in_words(const farkle::HouseRules& rules, farkle::Rule rule);
void draw_combination(Canvas& canvas, Rect rect, std::string_view dice, float side, float opacity);

float score_chart_height(const Ui& ui);

// Adds a row's node and draws its background. Returns the colour of its figure.
using ChartRow = std::function<Colour(Rect, const farkle::RuleInfo&)>;

// `footnote` stands in the one place that has no row.
void score_chart(Ui& ui, Rect paper, const farkle::HouseRules& rules, const ChartRow& add_row,
                 std::string_view footnote = {});
// Only to be read, with the rows of these groups picked out.
void score_chart(Ui& ui, Rect paper, const farkle::HouseRules& rules,
                 std::span<const farkle::Group> picked_out = {});

}  // namespace chance::ui
