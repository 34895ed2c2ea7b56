// Farkle's Advisor and review.
#pragma once

#include <array>

#include "app/farkle/advisor.hpp"
#include "ui/coach/emblem.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_farkle_advisor;
MakeReview make_farkle_review;

inline constexpr std::array farkle_screens = {ListedScreen{
    app::farkle_advisor_page, msg("Farkle Advisor"), "games", make_farkle_advisor, true}};
inline constexpr std::array farkle_tiles = {Tile{farkle_screens[0].page, farkle_screens[0].title,
                                                 msg("Roll or bank, with real dice?"),
                                                 draw_advisor_emblem, TileGroup::Coaching}};

}  // namespace chance::ui
