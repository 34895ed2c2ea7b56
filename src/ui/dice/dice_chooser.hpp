// Choosing any dice, by tapping or in the notation. It is the inside of a dialog, whose owner adds
// the button that takes the choice.
#pragma once

#include <optional>
#include <string>

#include "games/dice/notation.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class DiceChooser {
 public:
  explicit DiceChooser(Ui& ui) : ui_(ui) {}

  void start_from(const dice::Expression& set);
  // Cuts the room that it needs from the top. Returns whether Enter was pressed on a good choice.
  bool draw(Rect& room);
  // Null while what is typed has a mistake.
  const dice::Expression* choice() const { return mistake_ ? nullptr : &set_; }

 private:
  // The taps change the last group of dice.
  dice::Term& group();
  void kinds(Rect& room);
  void counts(Rect& room);
  bool notation(Rect& room);
  void point_at_mistake(Rect note, const dice::Mistake& mistake);
  void set_kind(dice::Term kind);
  void set_count(int count);
  void tapped();
  void read_text();

  Ui& ui_;
  dice::Expression set_;  // the last that had no mistake, and some dice
  std::string text_;
  std::optional<dice::Mistake> mistake_;
  bool changed_ = false;
};

}  // namespace chance::ui
