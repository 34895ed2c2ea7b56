// Placing and describing the hands.
#include "ui/screens/table/hands.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/screens/table/deck_actions.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

int largest_hand(const deck::State& state) {
  std::size_t most = 0;
  for (const Cards& hand : state.hands) most = std::max(most, hand.size());
  return static_cast<int>(most);
}

}  // namespace

void Hands::draw(Rect area) {
  // The deck keeps its place and size as cards are dealt, so that it stays under a tapping finger.
  const float width = std::min(
      {area.width * (ui().is_roomy() ? 0.23F : 0.22F), area.height * card_aspect * 0.9F, 136.0F});
  const Rect stock = area.cut_left(width, width / 12 + ui().gap()).fitted(card_aspect);
  if (cards_.stock_button(
          stock, tr_n("Deck, {count} card left", "Deck, {count} cards left", state().cards_left())))
    play_on_deck(ui(), {deck::Move::Kind::Deal});

  // The pile is played on another screen, so here it only leans on the deck.
  LaidCards::Places places{stock, stock.inset(stock.width / 5, stock.height / 5)};
  places.pile = places.pile.moved({stock.width / 5, stock.height / 4});
  if (!state().pile.empty()) describe(ui(), tr("Pile: {card}", card_name(state().pile.back())));

  const HandLayout layout(area, state().hand_count(), largest_hand(state()), width);
  {
    const auto scroll = ui().scroll("hands", tr("Hands"), area, layout.height());
    places.scrolled = scroll.content.origin() - area.origin();
    for (int hand = 0; hand < state().hand_count(); ++hand) list_hand(layout, hand, places);
  }

  // Outside the scroll area, because a card in flight is still over the deck.
  const bool scrolls = layout.height() > area.height;
  ui().canvas().push_clip(scrolls ? area.inset(-ui().viewport().width, 0) : ui().viewport());
  cards_.draw_held(places);
  cards_.draw_rest(places);
  for (int hand = 0; hand < state().hand_count(); ++hand) {
    cards_.name_poker_hand(hand, layout.cards(hand, poker::hand_size).moved(places.scrolled),
                           layout.room_for_cards(hand));
  }
  ui().canvas().pop_clip();
}

void Hands::deal_button(Rect rect, int hand) {
  const bool next = hand == state().next_hand && state().cards_left() > 0;
  if (button(ui(), rect,
             {.id = concat("deal-to-", hand + 1),
              .text = concat(hand + 1),
              .name = next ? tr("Deal to hand {number} (next)", hand + 1)
                           : tr("Deal to hand {number}", hand + 1),
              .disabled = state().cards_left() == 0})) {
    play_on_deck(ui(), {deck::Move::Kind::DealTo, hand + 1});
  }
  if (next) ui().canvas().outline(rect, colour::gold_mark, size::control_radius, 2);
}

// The button is only the foot of the cards, so that exploring by touch still finds each card. A tap
// on the rest of them does the same.
bool Hands::pick_up_button(Rect cards, int hand) {
  const bool tapped = ui().tapped_within(cards);
  const Interaction touch =
      ui().add({.role = Role::Button,
                .id = concat("play-hand-", hand + 1),
                .name = tr("Play hand {number}", hand + 1),
                .rect = cards.cut_bottom(std::max(size::least_touch, cards.height / 4)),
                .floating = true});
  return touch.activated || tapped;
}

void Hands::list_hand(const HandLayout& layout, int hand, LaidCards::Places& places) {
  const Point scrolled = places.scrolled;
  const int size = static_cast<int>(state().hands[hand].size());
  if (state().hand_count() > 1) deal_button(layout.tab(hand).moved(scrolled), hand);
  {
    const auto list = ui().open({.role = Role::List,
                                 .id = concat("hand-", hand + 1),
                                 .name = tr("Hand {number}", hand + 1),
                                 .rect = layout.hand(hand).moved(scrolled),
                                 .look = "row"});
    const auto lies = state().shows(hand, {}) ? LaidCard::Lies::FaceUp : LaidCard::Lies::FaceDown;
    for (int position = 0; const Card card : state().hands[hand]) {
      const Rect place = layout.card(hand, position++, size);
      places.held.push_back({card, place, lies});
      ui().add(card_node({card, place.moved(scrolled), lies}, Role::ListItem));
    }
  }

  const Rect cards = layout.cards(hand, std::max(size, 1)).moved(scrolled);
  if (size == 0) {
    ui().canvas().outline(cards, colour::line, cards.width * 0.07F, 1.5F);
  } else if (pick_up_button(cards, hand)) {
    pick_up_hand(ui(), hand);
  }
  if (state().hand_count() > 1 || size >= poker::hand_size) return;
  Rect beside = layout.hand(hand).moved(scrolled);
  beside.cut_left(cards.width, space::medium);
  draw_hint(beside);
}

void Hands::draw_hint(Rect room) {
  if (!state().has_cards_out() && app().table().has_last()) {
    last_table_button(ui(), room.centred(240, size::main_action), "last-table");
    return;
  }
  const std::string_view hint = state().held.empty() ? tr("Press the deck to deal a card")
                                                     : tr("Press the cards to play them");
  const Font font = ui().is_roomy() ? font::body : font::small;
  if (!state().held.empty() && room.width < 7 * font.size) return;
  draw_paragraph(ui(), room.centred(room.width, paragraph_height(ui(), room.width, hint, font)),
                 hint, {font, colour::text_muted});
}

}  // namespace chance::ui
