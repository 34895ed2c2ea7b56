// How the lottery is shown.
#pragma once

#include <array>

#include "base/message.hpp"
#include "games/lottery/lottery.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_lottery_screen;
DrawEmblem draw_lottery_emblem;
DrawReplay draw_lottery_replay;
DrawTrial draw_lottery_trial;
MakeLesson make_paradox_lesson;

inline constexpr std::array lottery_lessons = {
    ListedLesson{msg_in("verb", "Play"), make_paradox_lesson}};

inline constexpr GameViews lottery_views = {
    .tile = tile_of(lottery::Lottery::info, msg("Call the last flip"), draw_lottery_emblem,
                    TileGroup::Original),
    .make_screen = make_lottery_screen,
    .draw_replay = draw_lottery_replay,
    .odds = {.draw_trial = draw_lottery_trial, .trial_height = 100, .lessons = lottery_lessons}};

}  // namespace chance::ui
