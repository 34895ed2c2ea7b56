// The emblem of War, and its pictures for a replay and for Odds.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/war/entry.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/war/views.hpp"

namespace chance::ui {
namespace {

std::string war_ending(const war::PlayedOut& game) {
  if (!game.winner)
    return tr_n("It was a draw after {count} battle.", "It was a draw after {count} battles.",
                game.battles);
  return game.winner == 0 ? tr_n("This hand won after {count} battle.",
                                 "This hand won after {count} battles.", game.battles)
                          : tr_n("This hand lost after {count} battle.",
                                 "This hand lost after {count} battles.", game.battles);
}

}  // namespace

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
    const std::string& name = moment.match.display_name(seat);
    name_picture(ui, half,
                 shown.empty() ? tr("{name} turned up nothing", name)
                               : tr("{name} turned up {cards}", name, join(shown, ", ")));
  }
}

// The first player's hand, in which only the aces stand up.
std::string draw_war_trial(Ui& ui, Rect area, const Trial& trial) {
  const war::PlayedOut game = war::play_out(
      war::War::start({.players = duel::seats, .options = {{"down", trial.plan.variant}}}),
      trial.luck);
  area = area.centred(area.width, area.width * 0.6F);
  for (int index = 0; const Card card : game.hand.cards()) {
    Rect row = area.row(index / rank_count, 2, space::tiny);
    row.cut_top(space::medium);
    const float lift = card.rank == Rank::Ace ? space::medium * ease_out(trial.progress) : 0;
    draw_card(ui.canvas(), fan_place(row, index++ % rank_count, rank_count).moved({0, -lift}),
              {card, std::min(2 * trial.progress, 1.0F), 0, trial.four_colour_deck});
  }
  return concat(tr_n("The first player was dealt {count} ace.",
                     "The first player was dealt {count} aces.", game.aces),
                ' ', war_ending(game));
}

}  // namespace chance::ui
