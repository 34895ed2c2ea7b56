// How the game of 21 is shown.
#pragma once

#include "games/twenty_one/twenty_one.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_twenty_one_screen;
DrawEmblem draw_twenty_one_emblem;
DrawReplay draw_twenty_one_replay;

inline constexpr GameViews twenty_one_views = {
    .tile = tile_of(twenty_one::TwentyOne::info, msg("Whoever says 21 loses"),
                    draw_twenty_one_emblem, TileGroup::Original),
    .make_screen = make_twenty_one_screen,
    .draw_replay = draw_twenty_one_replay};

}  // namespace chance::ui
