// The end of a game: a sheet of paper that says how it went, and the ways on.
#pragma once

#include <string>

#include "ui/play/open_game.hpp"

namespace chance::ui {

struct ResultSheet {
  std::string outcome;
  std::string detail = {};
};

// The menu's winning or drawn line, or who has beaten the player.
std::string plain_outcome(const Match& match);

// Play again and Back to menu, or what takes their place with friends and after a challenge.
void end_buttons(OpenGame& game, Rect row);

// The sheet, with the end buttons above it. A win gets a trophy, and the game's feats.
void result_sheet(OpenGame& game, Rect rect, const ResultSheet& text);
float result_height(OpenGame& game, float width, const ResultSheet& text);

// A game's own result reads the position, which knows nothing of resigning. This takes its place if
// that is how the game ended, and otherwise returns false.
bool draw_resignation(OpenGame& game, Rect area);

}  // namespace chance::ui
