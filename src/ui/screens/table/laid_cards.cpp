// Moving each card to where it belongs.
#include "ui/screens/table/laid_cards.hpp"

#include <algorithm>
#include <numeric>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/art/card_art.hpp"
#include "ui/screens/table/deck_actions.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

bool LaidCards::stock_button(Rect rect, std::string name) {
  const Interaction touch = ui().add({.role = Role::Button,
                                      .id = "deck",
                                      .name = std::move(name),
                                      .rect = rect,
                                      .look = "deck",
                                      .key = "d"});
  const bool lifted = touch.hovered && !touch.held && state().cards_left() > 0;
  draw_pile(ui().canvas(), rect.moved({0, lifted ? -2.0F : 0}), state().cards_left());
  if (state().cards_left() == 0) {
    draw_label(ui(), rect.inset(space::tiny), tr_in("deck", "Empty"),
               {font::small, colour::text_muted, Align::Centre});
  }
  return touch.activated;
}

void LaidCards::draw_held(const Places& places) {
  constexpr float seconds_between_cards = 0.025F;
  const Cards& held = state().held;
  for (const LaidCard& laid : places.held) {
    const auto queued = std::ranges::find(held, laid.card) - held.begin() - held_before_;
    move(laid, places.scrolled, std::max(0.0F, static_cast<float>(queued)) * seconds_between_cards);
  }
  held_before_ = std::ssize(held);
}

void LaidCards::draw_rest(const Places& places) {
  // The cards under these could not be seen.
  const std::span pile =
      std::span(state().pile).last(std::min<std::size_t>(state().pile.size(), 3));
  for (const Card card : pile) {
    const auto askew = static_cast<float>(card.index() % 5 - 2) * places.pile.width / 40;
    move({card, places.pile.moved({askew, askew / 2})});
  }
  for (const Card card : state().stock) move({card, places.stock, LaidCard::Lies::OutOfSight});
}

void LaidCards::move(const LaidCard& laid, Point scrolled, float delay) {
  Motion& motion = ui().motion();
  const int index = laid.card.index();
  const Rect rect = motion.glide(concat("place-", index), laid.rect, {}, delay).rect;
  const float turned =
      motion.approach(concat("face-", index), laid.lies == LaidCard::Lies::FaceUp ? 1 : 0, delay);
  if (turned == 0 && laid.lies == LaidCard::Lies::OutOfSight) return;
  draw_card(ui().canvas(), rect.moved(scrolled),
            {.card = laid.card,
             .face_up = turned,
             .four_colour = app().settings().get().four_colour_deck});
}

void LaidCards::name_poker_hand(int hand, Rect cards, Rect room) {
  if (state().hands[hand].size() != poker::hand_size || !state().shows(hand, hand_in_view(app())))
    return;
  const poker::Hand kind = poker::classify(state().hands[hand]);
  const poker::Counts& counts =
      poker_counts_.of(state().pack, [&] { return poker::count_hands(state().pack); });
  const double share =
      counts[static_cast<std::size_t>(kind)] / std::accumulate(counts.begin(), counts.end(), 0.0);
  const std::string name = poker::name_of(kind).text();
  // Translators: a poker hand, and how many hands of five are that.
  const std::string whole = tr("{hand} · {percent} of hands", name, percent(share));

  // It lies across the foot of the cards, where it hides no index.
  const Font font = (cards.height < 80 ? font::caption : font::small).bold();
  const auto width_of = [&](const std::string& text) {
    return ui().canvas().text_width(text, font) + space::large;
  };
  std::string text = whole;
  if (width_of(text) > room.width) text = concat(name, " · ", percent(share));
  if (width_of(text) > room.width) text = name;
  Rect strip = Rect::around({cards.centre().x, cards.bottom() - font.size * 0.75F},
                            std::min(room.width, width_of(text)), font.size * 1.5F);
  strip.x = std::max(room.x, std::min(strip.x, room.right() - strip.width));
  ui().add({.name = whole});
  ui().canvas().fill(strip, colour::chrome, strip.height / 2);
  draw_label(ui(), strip.inset(space::tiny, 0), text,
             {.font = font, .align = Align::Centre, .may_shorten = true});
}

Node card_node(const LaidCard& laid, Role role) {
  if (laid.lies != LaidCard::Lies::FaceUp)
    return {.role = role,
            .name = tr("Face-down card"),
            .rect = laid.rect,
            .look = english("card back")};
  return {.role = role,
          .id = concat("card-", laid.card.index()),
          .name = card_name(laid.card),
          .rect = laid.rect,
          .look = laid.card.is_red() ? english("card red") : "card"};
}

}  // namespace chance::ui
