// What the games' replay pictures are made of.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// One moment of a game: the position after its first `moves` moves.
struct Moment {
  const Match& match;
  const Position& position;
  std::size_t moves;
  bool four_colour_deck;
  // For a picture that shows one player at a time: whom the viewer has asked for, if anyone.
  std::optional<int>& chosen_seat;

  // The seat that made the last of those moves.
  int seat() const { return moves == 0 ? 0 : match.turns()[moves - 1].seat; }
};

using DrawReplay = void(Ui&, Rect, const Moment&);

// Cuts the players' chips from the top of `area`, each with its figure if there are any.
void replay_players(Ui& ui, Rect& area, const Moment& moment, const std::vector<int>& figures = {});

// Says what has been drawn in `area`.
void name_picture(Ui& ui, Rect area, std::string name);

// The first seat's tiles are paper and the second's mint; the latest is ringed.
void draw_replay_tile(Ui& ui, Rect rect, std::string_view text, int seat, bool latest);

}  // namespace chance::ui
