// Making the deck's moves, and reporting them.
#include "ui/screens/table/deck_actions.hpp"

#include "app/app.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/deck/entry.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {
namespace {

app::Route route_to_hand(int hand) { return {"cards", {{"hand", concat(hand + 1)}}}; }

std::string last_card_dealt(const app::App& app) {
  const deck::State& state = app.table().deck();
  const Card card = state.held.back();
  const int hand = *state.holder_of(card);
  const std::string name =
      state.shows(hand, hand_in_view(app)) ? card_name(card) : tr("Face-down card");
  return state.hand_count() == 1 ? name : tr("{card} to hand {number}", name, hand + 1);
}

std::string report(const deck::Move& move, const app::App& app) {
  using enum deck::Move::Kind;
  const deck::State& state = app.table().deck();
  const int left = state.cards_left();
  switch (move.kind) {
    case Deal:
    case DealTo:
      return left > 0 ? last_card_dealt(app)
                      : tr("{dealt}. The deck is empty", last_card_dealt(app));
    case DealEach:
      return tr_n("Dealt {each} each, {count} card left", "Dealt {each} each, {count} cards left",
                  left, move.number);
    case Hands: return hands_count(move.number);
    case Sort: return tr("Sorted");
    default: break;
  }
  if (!move.shuffles()) return deck::move_text(move, state);
  return tr_n("Shuffled, {count} card left", "Shuffled, {count} cards left", left);
}

}  // namespace

void play_on_deck(Ui& ui, const deck::Move& move) {
  ui.act([&ui, move](app::App& app) {
    if (const Status played = app.table().play(move, hand_in_view(app)); !played)
      return app.notices().tell(played.error().message);
    ui.sound(move.shuffles() ? app::Sound::Shuffle : app::Sound::Card);
    ui.announce(report(move, app));
  });
}

void undo_on_deck(Ui& ui) {
  ui.act([&ui](app::App& app) {
    // Or the cards that are turned up again would be those of whoever was to have the phone next.
    if (const auto hand = app.table().undo(); hand && hand_in_view(app)) turn_to_hand(app, *hand);
    ui.announce(tr_n("Undone, {count} card left", "Undone, {count} cards left",
                     app.table().deck().cards_left()));
  });
}

void pick_up_hand(Ui& ui, int hand) { ui.act(app::go(route_to_hand(hand))); }

void turn_to_hand(app::App& app, int hand) { app.router().replace(route_to_hand(hand)); }

std::optional<int> hand_in_view(const app::App& app) {
  const app::Route& route = app.router().route();
  if (route.page != route_to_hand(0).page) return std::nullopt;
  const std::string_view number = route.parameter("hand").value_or("");
  return parse_between(number, 1, app.table().deck().hand_count()).value_or(1) - 1;
}

bool last_table_button(Ui& ui, Rect rect, std::string id) {
  const Button offer{
      .id = std::move(id), .text = tr("Bring back the last table"), .icon = Icon::Restart};
  if (!button(ui, rect, offer)) return false;
  ui.act([&ui](app::App& app) {
    if (const Status back = app.table().bring_back_last(); !back)
      return app.notices().warn(back.error().message);
    ui.sound(app::Sound::Card);
    ui.announce(cards_left_text(app.table().deck()));
  });
  return true;
}

std::string hands_count(int hands) { return tr_n("{count} hand", "{count} hands", hands); }

}  // namespace chance::ui
