// Drawing the chart: up to three dice on the left, and the larger combinations on the right.
#include "ui/games/farkle/score_chart.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr int chart_rows = static_cast<int>(farkle::Rule::FourAlike);

}  // namespace

std::string rule_figure(int points) { return points == 0 ? "–" : grouped(points); }

std::string rule_in_words(const farkle::HouseRules& rules, farkle::Rule rule) {
  const Message title = info_of(rule).title;
  return rules[rule] == 0 ? tr("{rule}: none", title)
                          : tr("{rule}: {points}", title, grouped(rules[rule]));
}

void draw_combination(Canvas& canvas, Rect rect, std::string_view dice, float side, float opacity) {
  for (const char die : dice) {
    const Rect place = rect.cut_left(side, side / 12).centred(side, side);
    canvas.fill(place.inset(-1), colour::paper_line, side / 4);
    draw_die(canvas, place, {.face = static_cast<Face>(die - '0'), .opacity = opacity});
  }
}

float score_chart_height(const Ui& ui) {
  return chart_rows * (ui.is_roomy() ? 38.0F : 31.0F) + space::small;
}

void score_chart(Ui& ui, Rect paper, const farkle::HouseRules& rules, const ChartRow& add_row,
                 std::string_view footnote) {
  draw_paper(ui.canvas(), paper, size::control_radius);
  const auto group =
      ui.open({.role = Role::Group, .name = tr("What the dice score"), .rect = paper});
  Rect right = paper.inset(space::tiny);
  const Rect left = right.cut_left(right.width * 0.41F, space::tiny);
  ui.canvas().fill({right.x - 2.5F, right.y + space::tiny, 1, right.height - space::small},
                   colour::paper_line);
  const float figure_width = ui.is_roomy() ? 64 : 50;
  const float side = std::min({26.0F, (right.width - figure_width - space::medium) / 6.5F,
                               right.height / chart_rows - space::tiny});
  const Font font = (ui.is_roomy() ? font::body : font::small).bold();
  for (int index = 0; const farkle::RuleInfo& rule : farkle::combinations) {
    Rect rect = (index < chart_rows ? left : right).row(index % chart_rows, chart_rows);
    ++index;
    const Colour ink = add_row(rect, rule);
    rect = rect.inset(space::tiny + 2, 0);
    draw_label(ui, rect.cut_right(figure_width), rule_figure(rules[rule.rule]),
               {font, ink, Align::Right});
    draw_combination(ui.canvas(), rect, rule.example, side, rules[rule.rule] == 0 ? 0.4F : 1);
  }
  draw_label(ui, right.row(chart_rows - 1, chart_rows).inset(space::tiny, 0), footnote,
             {font::caption, colour::ink_muted, Align::Centre});
}

void score_chart(Ui& ui, Rect paper, const farkle::HouseRules& rules,
                 std::span<const farkle::Group> picked_out) {
  score_chart(ui, paper, rules, [&](Rect row, const farkle::RuleInfo& rule) {
    ui.add({.name = rule_in_words(rules, rule.rule), .rect = row});
    if (std::ranges::count(picked_out, rule.rule, &farkle::Group::combination) == 0)
      return colour::ink;
    ui.canvas().fill(row, colour::paper_green, space::small);
    ui.canvas().outline(row, colour::ink_green, space::small);
    return colour::ink_green;
  });
}

}  // namespace chance::ui
