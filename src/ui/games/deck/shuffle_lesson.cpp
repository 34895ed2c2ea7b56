#include "ui/games/deck/shuffle_lesson.hpp"

#include <algorithm>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

Card ShuffleLesson::card_from(int place) {
  return {place % 2 == 0 ? Suit::Spades : Suit::Hearts, static_cast<Rank>(place + 1)};
}

void ShuffleLesson::draw(Ui& ui, Rect area, Rect bar, bool four_colour_deck) {
  constexpr float choice_height = 36;
  const bool beside = area.width > 1.5F * area.height;
  const bool large = area.width >= 900;
  draw_choice(ui, beside ? bar.cut_right(std::min(bar.width * 0.52F, 440.0F), space::small)
                         : area.cut_top(choice_height, space::small));
  Rect words = beside ? area.cut_right(area.width * 0.4F, large ? 2 * space::huge : space::medium)
                      : area.cut_bottom(words_height() * (ui.is_roomy() ? 2 : 1), space::tiny);
  if (large) words = words.centred(words.width, 260);
  draw_step(ui, area, words, four_colour_deck);
  paragraph(ui, words, sentence(), {large ? Font{font::heading.size} : font::small});
  draw_buttons(ui, bar.cut_left(std::min(bar.width, 520.0F)));
}

void ShuffleLesson::draw_choice(Ui& ui, Rect rect) {
  const std::array<std::string, 3> names = {"Fisher–Yates", "Off by one", "Any card"};
  const auto chosen =
      segmented(ui, rect, "lesson-shuffle", "Shuffle", names, static_cast<int>(kind_));
  if (!chosen) return;
  kind_ = deck::shuffle_kinds[*chosen];
  step_ = 0;
}

void ShuffleLesson::draw_buttons(Ui& ui, Rect rect) {
  const Ui::Scope group = row_group(ui, rect, "Go through it");
  const bool ended = step_ == last_step();
  const auto tool = [&](Rect place, const char* id, const char* name, Icon icon, bool disabled) {
    return button(ui, place, tool_button(id, name, icon).disabled_if(disabled));
  };
  const Rect again = rect.cut_right(size::touch, space::small);
  const Rect skip = rect.cut_right(size::touch, space::small);
  const int before = step_;
  if (tool(rect.cut_left(size::touch, space::small), "lesson-back", "Step back", Icon::Back,
           step_ == 0) ||
      ui.key("ArrowLeft")) {
    step_ = std::max(step_ - 1, 0);
  }
  const Button next = {
      .id = "lesson-step", .text = "Step", .emphasis = Emphasis::Primary, .disabled = ended};
  if (button(ui, rect, next) || ui.key("ArrowRight")) step_ = std::min(step_ + 1, last_step());
  if (tool(skip, "lesson-skip", "Skip to end", Icon::Skip, ended)) step_ = last_step();
  if (tool(again, "lesson-again", "Start again", Icon::Restart, step_ == 0)) {
    step_ = 0;
    ++round_;
  }
  if (step_ != before) ui.announce(sentence());
}

}  // namespace chance::ui
