// Beside a card of rounds: whose turn it is, how they stand, and the keys for their score. The keys
// stay, so a turn takes its digits and one tap more.
#pragma once

#include "ui/games/pad/pad_view.hpp"
#include "ui/play/number_keys.hpp"

namespace chance::ui {

class ScoreEntry {
 public:
  static constexpr float least_height = NumberKeys::least_height + size::touch + 2 * space::small;

  // Turns to another cell than the one that is due, or with nothing back to that.
  void choose(std::optional<pad::Place> place);
  // The cell that the keys write in. None after the end, until one is chosen.
  std::optional<pad::Place> place(const PadView& view) const;
  // Returns whether they have just moved it.
  bool follow_arrows(Ui& ui, const PadView& view);

  // Needs a place(). Returns a move that the pad will take. `offer` stands where the number will,
  // until one is typed; took_offer() then says whether it has just been pressed.
  std::optional<pad::Move> draw(Ui& ui, Rect rect, const PadView& view,
                                const std::optional<Button>& offer);
  bool took_offer() const { return took_offer_; }

 private:
  // Returns whether the cell is to be cleared.
  bool draw_top(Ui& ui, Rect row, const PadView& view, pad::Place place,
                const std::optional<Button>& offer);
  // Why the last entry cannot be written; empty if it can.
  std::string refusal(const PadView& view, pad::Place place) const;

  std::optional<pad::Place> chosen_;
  NumberKeys keys_{"key"};

  bool took_offer_ = false;
};

}  // namespace chance::ui
