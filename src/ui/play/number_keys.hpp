// A keypad for a number of points, which also takes the keyboard's keys.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class NumberKeys {
 public:
  struct Layout {
    bool in_fifties = false;  // it has a key for 50, in place of the minus sign
    std::string zero;         // the text of the key that answers 0 at once; empty for none
    std::string enter;
    std::string purpose = {};  // see Ui::effect()
  };

  static constexpr int rows = 3;
  static constexpr float least_height = rows * (size::touch + space::tiny) - space::tiny;

  // `id` begins those of its keys, as a dialog's keypad may stand over another.
  explicit NumberKeys(std::string_view id) : id_(id) {}

  void clear() { *this = NumberKeys(id_); }
  bool is_empty() const { return typed_.empty(); }
  // What has been typed, as the player's language writes it.
  std::string shown() const;
  // Whether the last draw() took a key that edits.
  bool edited() const { return edited_; }

  // Returns whether a number has just been entered, which empties the display.
  bool draw(Ui& ui, Rect area, const Layout& layout);
  // That number, or why it is none. Nothing once another key has been pressed.
  std::optional<Result<int>> entry() const;

 private:
  std::string id_of(std::string_view key) const;
  void digits(Ui& ui, Rect area, const Layout& layout);
  void follow_keyboard(Ui& ui);
  void type(std::string_view text);
  void erase();

  std::string_view id_;
  std::string typed_;
  std::optional<std::string> entered_;
  bool edited_ = false;
};

}  // namespace chance::ui
