// Letter tiles, and the keyboard that plays them.
#pragma once

#include <optional>
#include <string_view>

#include "core/match.hpp"
#include "games/word/strategy.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// "Letters: C A T", which a screen reader spells out.
std::string spelled(std::string_view letters);

// The letters so far. With a missed win, the word that would have won lies under them.
void draw_tiles(Ui& ui, Rect area, const Match& match, const word::MissedWin* missed);

struct Keyboard {
  bool enabled = true;
  std::string_view ruled_out = {};  // letters that were tried and begin no word
  char advised = 0;
  bool offers_draw = false;
};

std::string key_id(char letter);

// Returns the move that has just been tapped, or typed on the real keyboard.
std::optional<word::Move> draw_keyboard(Ui& ui, Rect area, const Keyboard& keyboard);

}  // namespace chance::ui
