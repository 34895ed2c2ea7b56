// How the score pad is shown.
#pragma once

#include "games/pad/pad.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_pad_screen;
DrawEmblem draw_pad_emblem;
DrawReplay draw_pad_replay;

inline constexpr GameViews pad_views = {
    .tile = tile_of(pad::Pad::info, msg("For real dice, and any game"), draw_pad_emblem,
                    TileGroup::WithFriends),
    .make_screen = make_pad_screen,
    .draw_replay = draw_pad_replay};

}  // namespace chance::ui
