// Choosing what to suggest, and drawing it.
#include "ui/screens/table/what_now.hpp"

#include <utility>

#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

Suggestion page_suggestion(std::string text, std::string_view page, Icon icon) {
  return {{.id = "what-now", .text = std::move(text), .icon = icon, .address = concat("#/", page)}};
}

Suggestion game_suggestion(const app::Continuable& game) {
  return {{.id = "continue", .text = game.label, .icon = game.own_turn ? Icon::People : Icon::Play},
          game.id};
}

}  // namespace

std::optional<Suggestion> game_in_hand(const app::App& app) {
  const std::vector<app::Continuable> games = app.games().continuable();
  if (!games.empty() && games.front().own_turn) return game_suggestion(games.front());
  // For a link that is still to be sent, or an ending that has not been seen.
  if (const int count = app.friends().waiting_count(); count > 0) {
    return page_suggestion(
        tr_n("{count} game is waiting for you.", "{count} games are waiting for you.", count),
        app::friend_page, Icon::People);
  }
  // In any other game with friends it is their turn.
  for (const app::Continuable& game : games) {
    if (app.friends().find(game.id) == nullptr) return game_suggestion(game);
  }
  return std::nullopt;
}

Suggestion what_now(const app::App& app) {
  if (auto game = game_in_hand(app)) return *std::move(game);
  if (!app.dailies().status().done)
    return page_suggestion(tr("Play today’s game"), app::daily_page, Icon::Play);
  return page_suggestion(tr("Choose a game"), "games", Icon::Games);
}

void suggestion_line(Ui& ui, Rect rect, const Suggestion& suggestion) {
  const Button& way = suggestion.way;
  const bool is_link = !way.address.empty();
  const Interaction touch = ui.add({.role = is_link ? Role::Link : Role::Button,
                                    .id = way.id,
                                    .name = way.text,
                                    .rect = rect,
                                    .value = way.address,
                                    .look = "action"});
  draw_control_face(ui.canvas(), rect, touched(colour::control, touch));
  ui.canvas().outline(rect, colour::mint, size::control_radius, 1.5F);

  constexpr float icon = 20;
  const Font font = (ui.is_roomy() ? font::body : font::small).bold();
  Rect room = rect.inset(space::small, 2);
  if (room.width >= 7 * icon) {
    room = room.centred(icon + space::small + wanted_width(ui, way.text, font), room.height);
    draw_icon(ui.canvas(), room.cut_left(icon, space::small), way.icon, colour::mint);
  }
  draw_label(ui, room, way.text, {.font = font, .may_shorten = true, .set = "what-now"});
  if (touch.activated)
    ui.act(is_link ? app::go(app::Route::parse(way.address)) : app::resume(suggestion.game_id));
}

}  // namespace chance::ui
