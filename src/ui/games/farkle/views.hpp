// How Farkle is shown.
#pragma once

#include "games/farkle/rules/farkle.hpp"
#include "ui/games/farkle/coaching.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_farkle_screen;
DrawEmblem draw_farkle_emblem;
DrawReplay draw_farkle_replay;
MakeHouseRulesView make_farkle_rules;

inline constexpr GameViews farkle_views = {
    .tile =
        tile_of(farkle::Farkle::info, msg("Six dice. Bank it, or risk it?"), draw_farkle_emblem),
    .make_screen = make_farkle_screen,
    .draw_replay = draw_farkle_replay,
    .more_tiles = farkle_tiles,
    .more_screens = farkle_screens,
    .make_review = make_farkle_review,
    .make_house_rules = make_farkle_rules};

}  // namespace chance::ui
