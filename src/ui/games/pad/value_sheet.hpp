// The second tap of a turn on the pad: the values that a cell can hold, as keys.
#pragma once

#include <optional>
#include <string>

#include "ui/games/pad/pad_view.hpp"

namespace chance::ui {

class ValueSheet {
 public:
  void open(Ui& ui, const PadView& view, pad::Place cell);
  void close() { cell_.reset(); }
  std::optional<pad::Place> cell() const { return cell_; }
  // Where it was last drawn, while it is open.
  std::optional<Rect> place() const;

  // Draws nothing while it is closed. It closes itself on a choice, which it returns.
  std::optional<pad::Move> draw(Ui& ui, const PadView& view);

 private:
  std::optional<int> draw_keys(Ui& ui, Rect area, int columns, std::optional<int> written);
  void draw_face(Ui& ui);
  void follow_typing(Ui& ui, const yahtzee::Variant& variant);
  std::string refusal(const yahtzee::Variant& variant) const;
  void follow_arrows(Ui& ui, int columns);

  std::optional<pad::Place> cell_;
  std::vector<int> values_;

  std::optional<std::string> typed_;    // none until a character is typed
  std::optional<std::string> refused_;  // what was typed, if the cell cannot hold it
  Rect place_;
  bool just_opened_ = false;
};

}  // namespace chance::ui
