// How the score pad is shown.
#pragma once

#include <array>

#include "games/pad/pad.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_pad_screen;
DrawEmblem draw_pad_emblem;
DrawEmblem draw_farkle_pad_emblem;
DrawEmblem draw_blank_pad_emblem;
DrawReplay draw_pad_replay;

inline constexpr std::array pad_tiles = {Tile{pad::Pad::info.id,
                                              msg("Farkle pad"),
                                              msg("It knows your house rules"),
                                              draw_farkle_pad_emblem,
                                              TileGroup::KeepScore,
                                              {},
                                              "?card=farkle"},
                                         Tile{pad::Pad::info.id,
                                              msg("Blank pad"),
                                              msg("For any other game"),
                                              draw_blank_pad_emblem,
                                              TileGroup::KeepScore,
                                              {},
                                              "?card=blank"}};

inline constexpr GameViews pad_views = {
    .tile = tile_of(pad::Pad::info, msg("For up to ten players"), draw_pad_emblem,
                    TileGroup::KeepScore),
    .make_screen = make_pad_screen,
    .draw_replay = draw_pad_replay,
    .more_tiles = pad_tiles};

}  // namespace chance::ui
