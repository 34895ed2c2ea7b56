// How Yahtzee and Yatzy are shown, with the daily game, their Advisors and the review.
#pragma once

#include <array>

#include "games/yahtzee/coach/review.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

std::unique_ptr<Screen> make_dice_screen(Ui& ui, const app::GameServices& services,
                                         const Rules& rules);
std::unique_ptr<Screen> make_advisor(Ui& ui, const app::GameServices& services,
                                     const GameInfo& game);
std::unique_ptr<HistoryPanel> make_trend(Ui& ui, const app::GameServices& services,
                                         const GameInfo& game);

// The same three, for one game.
template <Game G>
std::unique_ptr<Screen> dice_screen_of(Ui& ui, const app::GameServices& services) {
  return make_dice_screen(ui, services, rules_of<G>);
}

template <Game G>
std::unique_ptr<Screen> advisor_of(Ui& ui, const app::GameServices& services) {
  return make_advisor(ui, services, G::info);
}

template <Game G>
std::unique_ptr<HistoryPanel> trend_of(Ui& ui, const app::GameServices& services) {
  return make_trend(ui, services, G::info);
}

MakeScreen make_review_screen;
MakeScreen make_training_screen;
DrawEmblem draw_yahtzee_emblem;
DrawEmblem draw_yatzy_emblem;
DrawEmblem draw_daily_emblem;
DrawEmblem draw_advisor_emblem;
DrawEmblem draw_training_emblem;
DrawReplay draw_yahtzee_replay;
DrawTrial draw_yahtzee_trial;

inline constexpr std::array yahtzee_tiles = {
    Tile{"daily", "Daily Yahtzee", "The same dice for everyone today", draw_daily_emblem,
         TileGroup::Coaching, "New every day"},
    Tile{"training", "Training", "Your own mistakes, as puzzles", draw_training_emblem,
         TileGroup::Coaching},
    Tile{"advisor", "Yahtzee Advisor", "The best move with real dice", draw_advisor_emblem,
         TileGroup::Coaching}};

inline constexpr std::array yahtzee_screens = {
    ScreenEntry{"advisor", "Yahtzee Advisor", "games", advisor_of<yahtzee::Yahtzee>},
    ScreenEntry{"training", "Training", "games", make_training_screen},
    ScreenEntry{"review", "Review", "history", make_review_screen}};

inline constexpr GameViews yahtzee_views = {
    .tile = tile_of(yahtzee::Yahtzee::info, "13 rounds, with a perfect coach", draw_yahtzee_emblem,
                    TileGroup::DiceAndCards, "With a coach"),
    .make_screen = dice_screen_of<yahtzee::Yahtzee>,
    .draw_replay = draw_yahtzee_replay,
    .odds = {draw_yahtzee_trial, 200},
    .more_tiles = yahtzee_tiles,
    .more_screens = yahtzee_screens,
    .history = {trend_of<yahtzee::Yahtzee>, "review"},
    .review_page = [](const Match& match) -> std::string_view {
      return yahtzee::check_reviewable(match) ? "review" : "";
    }};

inline constexpr std::array yatzy_tiles = {Tile{"yatzy-advisor", "Yatzy Advisor",
                                                "The best move on its fifteen boxes",
                                                draw_advisor_emblem, TileGroup::Coaching}};

inline constexpr std::array yatzy_screens = {
    ScreenEntry{"yatzy-advisor", "Yatzy Advisor", "games", advisor_of<yahtzee::Yatzy>}};

inline constexpr GameViews yatzy_views = {
    .tile = tile_of(yahtzee::Yatzy::info, "The Scandinavian game, with pairs", draw_yatzy_emblem),
    .make_screen = dice_screen_of<yahtzee::Yatzy>,
    .draw_replay = draw_yahtzee_replay,
    .odds = yahtzee_views.odds,
    .more_tiles = yatzy_tiles,
    .more_screens = yatzy_screens,
    .history = {trend_of<yahtzee::Yatzy>, "review"},
    .review_page = yahtzee_views.review_page};

}  // namespace chance::ui
