// The lottery's board: the chance of a call, the coin, and the row of flips that would win.
#pragma once

#include "games/lottery/lottery.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct CoinTable {
  // The game, or before it begins the call that is being considered; 0 for none.
  lottery::State state;
  // How far the picture has come: 2.5 is half way through the third flip.
  float flips_shown = 0;
};

void draw_coin_table(Ui& ui, Rect area, const CoinTable& table);

}  // namespace chance::ui
