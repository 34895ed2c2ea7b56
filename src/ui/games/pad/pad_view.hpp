// One moment of a pad, as every part of its screen needs it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match.hpp"
#include "games/pad/pad.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

struct PadView {
  PadView(const Match& whole, const Position& position);

  bool is_over() const { return !now.next; }
  bool leads(int seat) const;
  bool has_left(int seat) const { return !pad.column(seat).here; }
  int total(int seat) const { return now.totals[static_cast<std::size_t>(seat)]; }
  // The names of `seats`, shortened where they are wider than this.
  std::vector<std::string> names_within(Ui& ui, float width, Font font) const;
  // For the corner of the card: it adds a player to a small new table, and else it lists them.
  std::optional<Button> corner_button() const;
  bool adds_at_once() const;

  const Match& match;
  const pad::State& pad;
  pad::Reckoning now;
  std::vector<int> seats;    // of those who take part
  std::vector<int> leaders;  // none until someone is ahead of another, or the game is over
};

// What has just been pressed on a card.
struct PadPress {
  enum class Kind : std::uint8_t { Cell, Name, Corner };

  Kind kind = Kind::Cell;
  pad::Place place = {};
};

}  // namespace chance::ui
