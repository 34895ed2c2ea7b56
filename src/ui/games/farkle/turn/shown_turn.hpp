// The turn whose dice are on the table. One that has ended stays there until the next one's first
// roll, so that its bank or its farkle is seen.
#pragma once

#include <string>
#include <vector>

#include "games/farkle/rules/farkle.hpp"

namespace chance::ui {

struct ShownTurn {
  enum class Stage : std::uint8_t { Unrolled, InPlay, Banked, Farkled };

  // `marks` are for a roll that waits for its keep.
  explicit ShownTurn(const farkle::State& state, std::vector<bool> marks = {});

  bool scores() const { return !scored.groups.empty(); }
  int total() const { return carried + scored.points; }
  // Once dice that score are marked: how many a further roll would have.
  int dice_left() const;
  bool is_hot() const {
    return stage == Stage::InPlay && scores() && dice_left() == farkle::all_dice;
  }

  farkle::HouseRules rules;
  Stage stage = Stage::Unrolled;
  int seat = 0;
  int throw_number = 0;         // differs from one roll to the next
  std::vector<Face> set_aside;  // from earlier rolls, since the last one of all six
  int carried = 0;              // the points of all earlier rolls
  std::vector<Face> dice;       // the latest roll
  std::vector<bool> marked;     // for each of those
  farkle::Scored scored;        // by the marked dice
  std::string refusal;          // why they score nothing, if some are marked
};

}  // namespace chance::ui
