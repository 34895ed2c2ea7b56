// How the games of five dice are shown, with the daily game, their Advisors and the review.
#pragma once

#include "games/yahtzee/variants/list.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

// For each game up to yahtzee::game_count.
const GameViews& five_dice_views(std::size_t game);

std::unique_ptr<Screen> make_dice_screen(Ui& ui, const app::App& app, const Rules& rules);
std::unique_ptr<Screen> make_five_dice_advisor(Ui& ui, const app::App& app, const GameInfo& game);

MakeHistoryPanel make_skill_panel;
MakeReview make_five_dice_review;
MakeScreen make_training_screen;
DrawEmblem draw_yahtzee_emblem;
DrawEmblem draw_yatzy_emblem;
DrawEmblem draw_five_dice_emblem;
DrawEmblem draw_daily_emblem;
DrawEmblem draw_training_emblem;
DrawReplay draw_yahtzee_replay;
DrawTrial draw_yahtzee_trial;

}  // namespace chance::ui
