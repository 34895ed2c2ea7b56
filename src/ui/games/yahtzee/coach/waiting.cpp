// Drawing the wait for the solver.
#include "ui/games/yahtzee/coach/waiting.hpp"

#include <algorithm>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr const char* working = "Working out perfect play…";

void solving_bar(Ui& ui, Rect rect, app::SolvedTables& tables, yahtzee::RuleSet rules) {
  progress_bar(ui, rect, "Solving", static_cast<float>(tables.progress(rules)));
}

Button try_again() { return {.id = "solve-again", .text = "Try again", .icon = Icon::Restart}; }

}  // namespace

const yahtzee::Table* await_table(Ui& ui, Rect area, app::SolvedTables& tables,
                                  yahtzee::RuleSet rules) {
  if (const yahtzee::Table* const table = tables.table(rules)) return table;
  constexpr float widest = 360;
  const std::string failure = tables.failure(rules);
  const std::string text = failure.empty() ? working : failure;
  const float height = paragraph_height(ui, std::min(widest, area.width), text, font::small);
  Rect block = area.centred(widest, height + space::small + size::touch);
  const Rect below = block.cut_bottom(size::touch, space::small);
  paragraph(ui, block, text,
            {.font = font::small,
             .colour = failure.empty() ? colour::text_muted : colour::coral,
             .align = Align::Centre,
             .may_shorten = true});
  if (failure.empty()) {
    solving_bar(ui, below, tables, rules);
    return nullptr;
  }
  const Button again = try_again();
  if (button(ui, below.centred(button_width(ui, again), size::touch), again)) tables.retry(rules);
  return nullptr;
}

void brief_wait(Ui& ui, Rect area, app::SolvedTables& tables, yahtzee::RuleSet rules) {
  const std::string failure = tables.failure(rules);
  if (failure.empty()) {
    label(ui, area.cut_top(font::small.line_height()), working, {font::small, colour::text_muted});
    solving_bar(ui, area.cut_top(space::medium), tables, rules);
    return;
  }
  const Rect right = area.cut_right(2 * size::touch, space::tiny);
  paragraph(ui, area, failure,
            {.font = font::caption, .colour = colour::coral, .may_shorten = true});
  if (button(ui, right.centred(right.width, size::touch), try_again())) tables.retry(rules);
}

}  // namespace chance::ui
