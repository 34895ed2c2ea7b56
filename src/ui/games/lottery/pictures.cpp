// The emblem and the replay picture of the lottery.
#include <algorithm>

#include "base/message.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/games/lottery/views.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

void draw_lottery_emblem(const Emblem& emblem) {
  emblem.coin({-49, 14}, 44, 0);
  emblem.coin({-16, 5}, 52, 0);
  emblem.coin({34, -3}, 72, 1);
}

void draw_lottery_replay(Ui& ui, Rect area, const Moment& moment) {
  constexpr int most_coins = 48;
  const lottery::State& state = moment.position.state<lottery::Lottery>();
  replay_players(ui, area, moment);
  const int shown = std::min(state.flips, most_coins);
  const Squares squares(area, shown, 112);
  for (int index = 0; index < shown; ++index) {
    draw_coin(ui.canvas(), squares.at(index), {state.side_of(state.flips - shown + index + 1)});
  }
  name_picture(ui, area,
               state.one_seen
                   ? tr_n("{count} flip, the last a 1", "{count} flips, the last a 1", state.flips)
                   : tr_n("{count} flip, no 1", "{count} flips, no 1", state.flips));
}

}  // namespace chance::ui
