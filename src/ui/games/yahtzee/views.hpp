// How Yahtzee is shown, with its daily game, its Advisor and its review.
#pragma once

#include <array>

#include "games/yahtzee/coach/review.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_yahtzee_screen;
MakeScreen make_advisor_screen;
MakeScreen make_review_screen;
MakeHistoryPanel make_trend_panel;
DrawEmblem draw_yahtzee_emblem;
DrawEmblem draw_daily_emblem;
DrawEmblem draw_advisor_emblem;
DrawReplay draw_yahtzee_replay;
DrawTrial draw_yahtzee_trial;

inline constexpr std::array yahtzee_tiles = {
    Tile{"daily", "Daily Yahtzee", "The same dice for everyone today", draw_daily_emblem,
         TileGroup::DiceAndCards, "New every day"},
    Tile{"advisor", "Yahtzee Advisor", "The best move with real dice", draw_advisor_emblem,
         TileGroup::Coaching}};

inline constexpr std::array yahtzee_screens = {
    ScreenEntry{"advisor", "Yahtzee Advisor", "games", make_advisor_screen},
    ScreenEntry{"review", "Review", "history", make_review_screen}};

inline constexpr GameViews yahtzee_views = {
    .tile = tile_of(yahtzee::Yahtzee::info, "Thirteen rounds, with a perfect coach",
                    draw_yahtzee_emblem, TileGroup::DiceAndCards, "With a coach"),
    .make_screen = make_yahtzee_screen,
    .draw_replay = draw_yahtzee_replay,
    .odds = {draw_yahtzee_trial, 200},
    .more_tiles = yahtzee_tiles,
    .more_screens = yahtzee_screens,
    .history = {make_trend_panel, "review"},
    .review_page = [](const Match& match) -> std::string_view {
      return yahtzee::check_reviewable(match) ? "review" : "";
    }};

}  // namespace chance::ui
