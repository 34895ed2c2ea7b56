// Describing the hands, and moving each card to where it belongs.
#include "ui/screens/table/hands.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/screens/table/hand_layout.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

struct Placed {
  Card card;
  Rect rect;
};

int largest_hand(const deck::State& state) {
  std::size_t most = 0;
  for (const Cards& hand : state.hands) most = std::max(most, hand.size());
  return static_cast<int>(most);
}

bool hand_tab(Ui& ui, Rect rect, int index, const deck::State& state) {
  const bool next = index == state.next_hand && state.cards_left() > 0;
  const bool pressed = button(ui, rect,
                              {.id = concat("deal-to-", index + 1),
                               .text = concat(index + 1),
                               .name = next ? tr("Deal to hand {number} (next)", index + 1)
                                            : tr("Deal to hand {number}", index + 1),
                               .disabled = state.cards_left() == 0});
  if (next) ui.canvas().outline(rect, colour::gold, size::control_radius, 2);
  return pressed;
}

void list_hand(Ui& ui, Rect rect, int index, std::span<const Placed> cards, Point scrolled) {
  const auto list = ui.open({.role = Role::List,
                             .id = concat("hand-", index + 1),
                             .name = tr("Hand {number}", index + 1),
                             .rect = rect.moved(scrolled),
                             .look = "row"});
  for (const auto& [card, place] : cards) {
    const bool red = card.suit == Suit::Diamonds || card.suit == Suit::Hearts;
    ui.add({.role = Role::ListItem,
            .id = concat("card-", card.index()),
            .name = card_name(card),
            .rect = place.moved(scrolled),
            .look = red ? english("card red") : "card"});
  }
}

void draw_empty_hand(Ui& ui, Rect hand, Rect first_card, bool alone) {
  ui.canvas().outline(first_card, colour::line, first_card.width * 0.07F, 1.5F);
  if (!alone) return;
  const std::string_view hint = tr("Press the deck to deal a card");
  hand.cut_left(first_card.width, space::medium);
  const Font font = ui.is_roomy() ? font::body : font::small;
  draw_paragraph(ui, hand.centred(hand.width, paragraph_height(ui, hand.width, hint, font)), hint,
                 {font, colour::text_muted});
}

// Every card is always gliding to its place, in a hand or on the deck. So dealing, sorting, undoing
// and gathering need no animations of their own.
void move_cards(Ui& ui, const deck::State& state, const HandsView& view,
                std::span<const Placed> dealt, Point scrolled) {
  const auto move = [&](Card card, Rect place, bool face_up, float delay) {
    const Rect rect = ui.motion().glide(concat("place-", card.index()), place, {}, delay).rect;
    const float turned =
        ui.motion().approach(concat("face-", card.index()), face_up ? 1 : 0, delay);
    if (turned == 0) return;
    draw_card(ui.canvas(), rect.moved(scrolled * turned),
              {.card = card, .face_up = turned, .four_colour = view.four_colour});
  };

  constexpr float seconds_between_cards = 0.025F;
  for (const auto& [card, place] : dealt) {
    const auto order = std::ranges::find(state.order, card) - state.order.begin();
    const auto queued = std::max<std::ptrdiff_t>(0, order - view.dealt_before);
    move(card, place, true, static_cast<float>(queued) * seconds_between_cards);
  }
  for (const Card card : std::span(state.order).subspan(static_cast<std::size_t>(state.dealt))) {
    move(card, view.pile, false, 0);
  }
}

}  // namespace

std::optional<int> hands(Ui& ui, const deck::State& state, const HandsView& view) {
  const HandLayout layout(view.area, state.hand_count(), largest_hand(state), view.pile.width);
  std::optional<int> chosen;
  std::vector<Placed> dealt;
  Point scrolled;
  {
    const auto area = ui.scroll("hands", tr("Hands"), view.area, layout.height());
    scrolled = area.content.origin() - view.area.origin();
    for (int index = 0; const Cards& hand : state.hands) {
      const int size = static_cast<int>(hand.size());
      for (int position = 0; const Card card : hand) {
        dealt.push_back({card, layout.card(index, position++, size)});
      }
      if (state.hand_count() > 1 && hand_tab(ui, layout.tab(index).moved(scrolled), index, state)) {
        chosen = index;
      }
      list_hand(ui, layout.hand(index), index, std::span(dealt).last(hand.size()), scrolled);
      if (hand.empty()) {
        draw_empty_hand(ui, layout.hand(index), layout.card(index, 0, 1).moved(scrolled),
                        state.hand_count() == 1);
      }
      ++index;
    }
  }

  // Outside the scroll area, because a card in flight is still over the deck.
  const bool scrolls = layout.height() > view.area.height;
  ui.canvas().push_clip(scrolls ? view.area.inset(-ui.viewport().width, 0) : ui.viewport());
  move_cards(ui, state, view, dealt, scrolled);
  ui.canvas().pop_clip();
  return chosen;
}

}  // namespace chance::ui
