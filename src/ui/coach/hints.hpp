// What the Hint button of a game's screen leads to: the first time a warning, then the coach's
// advice, and with a second press every move.
#pragma once

#include <functional>
#include <optional>

#include "ui/coach/advice.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

// It `lists` the moves once the advice is on the screen and they are not.
Button hint_button(bool worded, bool lists);

class Hints : Part {
 public:
  // `ask` sets the game's coach going.
  Hints(Ui& ui, const app::App& app, std::function<void()> ask)
      : Part(ui, app), ask_(std::move(ask)) {}

  // The button has been pressed; the hint has been `given` if it is on the screen.
  void press(bool given);
  // For the Why? of fitted_advice().
  void explain() { open_ = Open::Reason; }
  void close() { open_ = Open::Nothing; }

  // Draw it last, with whatever advice is on the screen and the moves to list under that. Returns
  // the one that has just been pressed.
  std::optional<std::size_t> draw_dialogs(const std::optional<AdviceText>& advice,
                                          const Ranking& ranking);

 private:
  enum class Open : std::uint8_t { Nothing, Warning, Reason, Moves };

  std::function<void()> ask_;
  Open open_ = Open::Nothing;
};

}  // namespace chance::ui
