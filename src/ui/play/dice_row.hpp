// Dice in a row, and the keys with which real ones are entered.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/art/die_art.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct DiceRow {
  enum class Use : std::uint8_t {
    Reading,   // pictures
    Keeping,   // toggles
    Entering,  // buttons that take a die back
  };

  struct Die {
    DieLook look;  // a face of 0 is a gap, for a die that is still to be entered
    bool kept = false;
    bool enabled = true;
    bool suggested = false;   // by a hint
    bool left_lying = false;  // from the last turn, and so dimmed
  };

  DiceRow(Use purpose, std::span<const Face> faces, std::span<const bool> kept = {});

  Use use;
  std::vector<Die> dice;
  float cheer = 1;  // from 0 to 1, a hop passes along the row
};

// Where dice_row() puts one of `count` dice, unless they are being entered.
Rect row_die_place(Rect area, int index, int count);

// Returns the place of the die that has just been pressed.
std::optional<std::size_t> dice_row(Ui& ui, Rect area, const DiceRow& row);
// The dice of a puzzle. While they are `keepable`, a press or a digit keeps one or frees it.
void puzzle_dice(Ui& ui, Rect area, std::span<const Face> dice, std::vector<bool>& kept,
                 bool keepable);

// A key for each face, in two rows if `area` is tall enough. Returns the one just pressed or typed.
std::optional<Face> keypad(Ui& ui, Rect area);

}  // namespace chance::ui
