// How the lottery is shown.
#pragma once

#include "games/lottery/lottery.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_lottery_screen;
DrawEmblem draw_lottery_emblem;
DrawReplay draw_lottery_replay;

inline constexpr GameViews lottery_views = {
    .tile = tile_of(lottery::Lottery::info, "Call the last flip", draw_lottery_emblem,
                    TileGroup::Original),
    .make_screen = make_lottery_screen,
    .draw_replay = draw_lottery_replay};

}  // namespace chance::ui
