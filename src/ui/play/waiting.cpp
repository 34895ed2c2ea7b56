// Drawing the wait for the solver.
#include "ui/play/waiting.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr Message working = msg("Working out perfect play…");

void solving_bar(Ui& ui, Rect rect, Resources& resources, const Resource& solution) {
  progress_bar(ui, rect, tr("Solving"), static_cast<float>(resources.progress(solution)));
}

std::string failure_of(Resources& resources, const Resource& solution) {
  const std::string cause = resources.failure(solution);
  return cause.empty() ? cause : tr("The coach could not work out the game. {reason}", cause);
}

Button try_again() { return {.id = "solve-again", .text = tr("Try again"), .icon = Icon::Restart}; }

}  // namespace

Rect say_wait(Ui& ui, Rect area, std::string_view text, Colour ink) {
  constexpr float widest = 360;
  const float height = paragraph_height(ui, std::min(widest, area.width), text, font::small);
  Rect block = area.centred(widest, height + space::small + size::touch);
  const Rect below = block.cut_bottom(size::touch, space::small);
  paragraph(ui, block, text,
            {.font = font::small, .colour = ink, .align = Align::Centre, .may_shorten = true});
  return below;
}

void full_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution) {
  const std::string failure = failure_of(resources, solution);
  if (failure.empty()) {
    solving_bar(ui, say_wait(ui, area, working.text()), resources, solution);
    return;
  }
  const Rect below = say_wait(ui, area, failure, colour::coral);
  const Button again = try_again();
  if (button(ui, below.centred(button_width(ui, again), size::touch), again))
    resources.retry(solution);
}

void brief_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution) {
  const std::string failure = failure_of(resources, solution);
  if (failure.empty()) {
    label(ui, area.cut_top(font::small.line_height()), working, {font::small, colour::text_muted});
    solving_bar(ui, area.cut_top(space::medium), resources, solution);
    return;
  }
  const Rect right = area.cut_right(2 * size::touch, space::tiny);
  paragraph(ui, area, failure,
            {.font = font::caption, .colour = colour::coral, .may_shorten = true});
  if (button(ui, right.centred(right.width, size::touch), try_again())) resources.retry(solution);
}

}  // namespace chance::ui
