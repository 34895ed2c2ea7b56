// How First to a Word is shown.
#pragma once

#include "games/word/word.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

MakeScreen make_word_screen;
DrawEmblem draw_word_emblem;
DrawReplay draw_word_replay;
LineupForm word_form(const app::Lineup& lineup);

inline constexpr GameViews word_views = {
    .tile = tile_of(word::Word::info, msg("Finish a word before they do"), draw_word_emblem,
                    TileGroup::Original),
    .make_screen = make_word_screen,
    .draw_replay = draw_word_replay,
    .form = word_form};

}  // namespace chance::ui
