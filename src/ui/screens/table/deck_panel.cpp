// Dealing from the table's deck.
#include "ui/screens/table/deck_panel.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "games/deck/entry.hpp"
#include "ui/art/card_art.hpp"
#include "ui/screens/table/hands.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using Kind = deck::Move::Kind;

std::string hands_count(int hands) { return tr_n("{count} hand", "{count} hands", hands); }

std::string last_card_dealt(const deck::State& state) {
  const Card card = state.order[static_cast<std::size_t>(state.dealt - 1)];
  if (state.hand_count() == 1) return card_name(card);
  const auto hand = std::ranges::find_if(
      state.hands, [card](const Cards& cards) { return !cards.empty() && cards.back() == card; });
  return tr("{card} to hand {number}", card_name(card), hand - state.hands.begin() + 1);
}

// What a screen reader says after a move.
std::string report(const deck::Move& move, const deck::State& state) {
  const int left = state.cards_left();
  switch (move.kind) {
    case Kind::Deal:
    case Kind::DealTo:
      return left > 0 ? last_card_dealt(state)
                      : tr("{dealt}. The deck is empty", last_card_dealt(state));
    case Kind::DealEach:
      return tr_n("Dealt {each} each, {count} card left", "Dealt {each} each, {count} cards left",
                  left, move.number);
    case Kind::Hands: return hands_count(move.number);
    case Kind::Sort: return tr("Sorted");
    case Kind::Order:
    case Kind::Shuffle: break;
  }
  return tr_n("Shuffled, {count} card left", "Shuffled, {count} cards left", left);
}

}  // namespace

const deck::State& DeckPanel::state() const { return app().table().deck(); }

void DeckPanel::play(const deck::Move& move) {
  ui().act([this, move](app::App& app) {
    if (const Status played = app.table().play(move); !played)
      return app.notices().tell(played.error().message);
    ui().sound(move.kind == Kind::Shuffle ? app::Sound::Shuffle : app::Sound::Card);
    ui().announce(report(move, state()));
  });
}

void DeckPanel::draw(Rect area) {
  {
    auto deck =
        panel(ui(), area, tr("Deck"),
              state().cards_left() > 0 ? cards_left_text(state()) : tr("The deck is empty"));
    Rect& room = deck.content;
    const Rect control_row = room.cut_bottom(size::touch, ui().gap());

    // The deck keeps its place and size as cards are dealt, so that it stays under a tapping
    // finger.
    const float width = std::min(
        {room.width * (ui().is_roomy() ? 0.23F : 0.22F), room.height * card_aspect * 0.9F, 136.0F});
    const Rect place = room.cut_left(width, width / 12 + ui().gap()).fitted(card_aspect);
    const bool tapped = pile(place);
    const auto chosen =
        hands(ui(), state(), {room, place, dealt_before_, app().settings().get().four_colour_deck});
    dealt_before_ = state().dealt;
    if (tapped || ui().key("d")) play({Kind::Deal});
    if (chosen) play({Kind::DealTo, *chosen + 1});
    controls(control_row);
    odds_link(ui(), area, tr("Deck"), deck_odds_link);
  }
  if (more_open_) more_dialog();
}

bool DeckPanel::pile(Rect rect) {
  const Interaction touch = ui().add(
      {.role = Role::Button,
       .id = "deck",
       .name = tr_n("Deck, {count} card left", "Deck, {count} cards left", state().cards_left()),
       .rect = rect,
       .look = "deck"});
  const bool lifted = touch.hovered && !touch.held && state().cards_left() > 0;
  draw_pile(ui().canvas(), rect.moved({0, lifted ? -2.0F : 0}), state().cards_left());
  if (state().cards_left() == 0) {
    draw_label(ui(), rect.inset(space::tiny), tr_in("deck", "Empty"),
               {font::small, colour::text_muted, Align::Centre});
  }
  return touch.activated;
}

void DeckPanel::controls(Rect row) {
  const auto group = row_group(ui(), row);
  const bool wide = row.width >= 520;
  const float gap = row.width >= 320 ? space::small : space::tiny;
  const Rect stepper_place = row.cut_right(wide ? 152 : 124, gap);

  const Button shuffle{
      .id = "shuffle",
      .text = tr_in("verb", "Shuffle"),
      .emphasis = state().cards_left() == 0 ? Emphasis::Primary : Emphasis::Normal};
  const Button undo{.id = "undo",
                    .text = wide ? tr("Undo") : "",
                    .name = tr("Undo"),
                    .icon = wide ? Icon::None : Icon::Undo,
                    .disabled = !app().table().can_undo()};
  const Button more{.id = "deck-more",
                    .text = wide ? tr_in("verb", "Deal…") : "",
                    .name = wide ? "" : tr("More"),
                    .icon = wide ? Icon::None : Icon::More};
  const float shuffle_width =
      std::min(button_width(ui(), shuffle), row.width - 2 * (size::touch + gap));

  if (button(ui(), row.cut_left(shuffle_width, gap), shuffle)) play({Kind::Shuffle});
  if (wide) sort_button(row.cut_left(64, gap), "sort");
  if (button(ui(), row.cut_left(button_width(ui(), undo), gap), undo)) {
    ui().act([this](app::App& app) {
      app.table().undo();
      ui().announce(
          tr_n("Undone, {count} card left", "Undone, {count} cards left", state().cards_left()));
    });
  }
  if (button(ui(), row.cut_left(button_width(ui(), more), gap), more)) more_open_ = true;

  const int count = state().hand_count();
  const auto changed = stepper(ui(), stepper_place,
                               {"hand-count", hands_count(count), tr("Fewer hands"),
                                tr("More hands"), count, 1, deck::most_hands});
  if (changed) play({Kind::Hands, *changed});
}

void DeckPanel::sort_button(Rect rect, std::string id) {
  if (button(ui(), rect,
             {.id = std::move(id), .text = tr("Sort"), .disabled = state().dealt < 2})) {
    play({Kind::Sort});
    more_open_ = false;
  }
}

void DeckPanel::more_dialog() {
  const std::string_view tip = tr(
      "With several hands, the deck deals to each in turn. Press a hand’s number to deal to it.");
  const float tip_height = paragraph_height(ui(), dialog_width(ui()), tip, font::small);
  const float height = tip_height + 2 * (size::touch + space::medium);
  Dialog dialog(ui(), {"deck-dialog", tr("Deal and sort"), height}, more_open_);
  Rect& room = dialog.content();
  flow_paragraph(ui(), room, tip, {font::small, colour::text_muted}, space::medium);

  const int most = state().cards_left() / state().hand_count();
  const int count = std::clamp(cards_each_, 1, std::max(1, most));
  const Rect row = room.cut_top(size::touch, space::medium);
  cards_each_ = stepper(ui(), row.column(0, 2, space::small),
                        {"each", tr_n("{count} card", "{count} cards", count), tr("Fewer cards"),
                         tr("More cards"), count, 1, most})
                    .value_or(cards_each_);
  if (button(ui(), row.column(1, 2, space::small),
             primary_button("deal-each", tr_n("Deal {count} each", "Deal {count} each", count))
                 .disabled_if(most == 0))) {
    play({Kind::DealEach, count});
    more_open_ = false;
  }
  sort_button(room.cut_top(size::touch), "deck-dialog-sort");
}

}  // namespace chance::ui
