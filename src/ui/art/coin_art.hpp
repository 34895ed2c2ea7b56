// The lottery's coin: 1 on its gold side, 0 on its silver side.
#pragma once

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

struct CoinLook {
  int side = 0;    // 0 or 1: the side that it lands on
  float flip = 1;  // from 0, just tossed, to 1, at rest; linear in time
};

// At rest the coin fills the largest circle in `area`. In the air it rises by half its size.
void draw_coin(Canvas& canvas, Rect area, CoinLook look);

}  // namespace chance::ui
