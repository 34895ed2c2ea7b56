// The emblem and the replay picture of War.
#include <algorithm>

#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/war/views.hpp"

namespace chance::ui {

void draw_war_emblem(const Emblem& emblem) {
  emblem.card({-27, 0}, {Suit::Hearts, Rank::King}, -0.2F);
  emblem.card({27, 0}, {Suit::Spades, Rank::Ace}, 0.2F);
}

void draw_war_replay(Ui& ui, Rect area, const Moment& moment) {
  const war::State& state = moment.position.state<war::War>();
  replay_players(ui, area, moment, {state.side(0).held(), state.side(1).held()});
  for (int seat = 0; seat < duel::seats; ++seat) {
    const war::Side& side = state.side(seat);
    const Rect half = area.column(seat, duel::seats, space::large).inset(space::small);
    Rect card = half.centred(half.width * 0.7F, 220).fitted(card_aspect);
    if (side.laid.empty()) draw_pile(ui.canvas(), card, side.held());
    const auto gaps = static_cast<float>(std::max(side.laid.size() - 1, 1));
    const float step = std::min(card.width * card_index_width, (half.width - card.width) / gaps);
    card.x -= side.laid.size() > 1 ? step * gaps / 2 : 0;
    std::vector<std::string> shown;
    for (int index = 0; const Card laid : side.laid.cards()) {
      const bool face_up = side.is_face_up(index++);
      draw_card(ui.canvas(), card, {laid, face_up ? 1.0F : 0.0F, 0, moment.four_colour_deck});
      card.x += step;
      if (face_up) shown.push_back(card_name(laid));
    }
    name_picture(ui, half,
                 concat(moment.match.display_name(seat), " turned up ",
                        shown.empty() ? "nothing" : join(shown, ", ")));
  }
}

}  // namespace chance::ui
