// The Hint button and its dialogs.
#include "ui/coach/hints.hpp"

#include "ui/widgets/panels.hpp"

namespace chance::ui {

Button hint_button(bool worded, bool lists) {
  const char* const text = lists ? tr("Moves") : tr("Hint");
  return {.id = "hint",
          .text = worded ? text : "",
          .name = lists ? tr("Hint: all moves") : tr("Hint"),
          .icon = lists ? Icon::Sort : Icon::Hint};
}

void Hints::press(bool given) {
  if (!app().settings().get().warned_of_hints) {
    open_ = Open::Warning;
  } else if (given) {
    open_ = Open::Moves;
  } else {
    ask_();
  }
}

std::optional<std::size_t> Hints::draw_dialogs(const std::optional<AdviceText>& advice,
                                               const Ranking& ranking) {
  bool open = open_ == Open::Warning || (open_ == Open::Reason && advice) ||
              (open_ == Open::Moves && advice && !ranking.moves.empty());
  std::optional<std::size_t> pressed;
  if (open && open_ != Open::Warning) {
    pressed = advice_dialog(ui(), *advice, ranking, open);
  } else if (open &&
             confirm(
                 ui(), tr("Ask the coach?"),
                 tr("A hint marks this game as assisted, for good. You will not be asked again."),
                 tr("Show hint"), open)) {
    ui().act([this](app::App& app) {
      app.settings().change([](app::Settings& settings) { settings.warned_of_hints = true; });
      ask_();
    });
  }
  if (!open) close();
  return pressed;
}

}  // namespace chance::ui
