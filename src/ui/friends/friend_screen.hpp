// The page on which friends gather: the form for an invitation, the wait for the others, and what a
// friend's link leads to until this device has a seat.
#pragma once

#include "ui/games/game_views.hpp"

namespace chance::ui {

std::unique_ptr<Screen> make_friend_screen(Ui& ui, const app::App& app);
void draw_friend_emblem(const Emblem& emblem);

inline constexpr Tile friend_tile = {"friend", msg("Play a friend"), msg("On another device"),
                                     draw_friend_emblem, TileGroup::Together};

}  // namespace chance::ui
