// Dice and players as they stand on any game's screen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

inline constexpr float tumble_seconds = 0.6F;
// The opacity of what a roll has led to, which fades in as the dice come to rest.
float result_opacity(float tumble);

// The square for one of `count` dice in a row, centred in `area`.
Rect die_place(Rect area, int index, int count = 5);

// Equal squares in centred rows, as large as fit. Once they are `enough`, it tries no more rows.
class Squares {
 public:
  Squares(Rect area, int count, float largest, float enough = 1e6F);

  Rect bounds() const { return block_; }
  Rect at(int index) const { return block_.cell(index, columns_, rows_).inset(side_ / 16); }

 private:
  Rect block_;
  float side_ = 0;
  int columns_ = 1;
  int rows_ = 1;
};

// Where a real die is still to be entered; `next` is the one that a key will fill.
void draw_missing_die(Canvas& canvas, Rect place, bool next);
// "Die 1: 4", or "Die 1: not rolled" for a face of 0; `index` counts from 0.
std::string die_name(int index, int face);
// The node's look for the plain view.
std::string die_look(int face);

// How a player is known on screen.
struct PlayerTag {
  // For a player who need not be told from others.
  PlayerTag(const Player& player);

  std::string name;
  std::string initials;  // "An" for Ann, "P1" for Player 1
  Colour colour = colour::paper_line;
};

// One for each seat, and no two with the same name or initials, nor of six with the same colour.
std::vector<PlayerTag> player_tags(const Match& match);
PlayerTag player_tag(const Match& match, int seat);

// A disc with the player's initials, as large as `rect` allows.
void draw_badge(Ui& ui, Rect rect, const PlayerTag& player);

struct PlayerChip {
  PlayerTag player;
  std::string figure = {};  // a score or a count, which is never cut short
  bool has_turn = false;    // rings it in gold
  std::string place = {};   // in a ranking: "1st"
  // What makes it a button, such as an id, a name and whether it is pressed. A pressed one is
  // paper.
  std::optional<Node> button = {};
};

// A player's name and figure, on one line or two as `rect` allows. Returns whether it has just been
// pressed.
bool player_chip(Ui& ui, Rect rect, const PlayerChip& chip);

}  // namespace chance::ui
