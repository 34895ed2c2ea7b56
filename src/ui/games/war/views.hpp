// How War is shown.
#pragma once

#include "games/war/war.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_war_screen;
DrawEmblem draw_war_emblem;
DrawReplay draw_war_replay;
DrawTrial draw_war_trial;

inline constexpr GameViews war_views = {
    .tile =
        tile_of(war::War::info, msg("High card takes the pile"), draw_war_emblem, TileGroup::Play),
    .make_screen = make_war_screen,
    .draw_replay = draw_war_replay,
    .odds = {draw_war_trial, 120}};

}  // namespace chance::ui
