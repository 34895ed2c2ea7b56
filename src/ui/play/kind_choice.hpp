// The choice, for one seat, between a person and the levels of bots.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Where you stand among a game's bots.
struct Ladder {
  std::vector<std::string_view> beaten = {};
  std::string_view suggested = {};
  std::string reason = {};  // for that one

  // All of it in words.
  std::string text() const;
};

// Cuts a row or two from the top of `room`. Returns the level that has just been pressed, which
// like `chosen` is empty for a person.
std::optional<std::string_view> kind_choice(Ui& ui, Rect& room, const GameInfo& game, int seat,
                                            std::string_view chosen, const Ladder& ladder);

}  // namespace chance::ui
