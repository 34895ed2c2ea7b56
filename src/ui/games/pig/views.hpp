// How Pig is shown.
#pragma once

#include "games/pig/pig.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_pig_screen;
DrawEmblem draw_pig_emblem;
DrawReplay draw_pig_replay;
DrawTrial draw_pig_trial;

inline constexpr GameViews pig_views = {
    .tile = tile_of(pig::Pig::info, msg("Roll again, or hold? Race to 100"), draw_pig_emblem),
    .make_screen = make_pig_screen,
    .draw_replay = draw_pig_replay,
    .odds = {draw_pig_trial, 110}};

}  // namespace chance::ui
