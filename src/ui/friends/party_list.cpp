// A row for each party.
#include "ui/friends/party_list.hpp"

#include "app/friends/friend_text.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string describe_due(const app::Membership& ours, app::Due due, std::int64_t now) {
  if (ours.party.games.empty())
    return due == app::Due::Link ? tr("Send the link.") : tr("Not full yet.");
  const Match& match = ours.party.games.back().match;
  if (ours.is_offered_rematch()) return app::describe_offer(ours);
  if (due == app::Due::Turn) return tr("Your turn.");
  if (due == app::Due::Link) return ours.is_out() ? tr("Send the result.") : tr("Send your turn.");
  if (due == app::Due::Friend)
    return concat(tr("Waiting."), ' ', app::describe_last_heard(ours, now));
  if (!match.record().resigned.empty()) return app::describe_resignations(match);
  if (due == app::Due::Look) return tr("See how it ended.");
  return app::describe_result(app::summarise(match)).sentence() + '.';
}

// The first row takes the focus, which would otherwise scroll the list away to reach the form.
void party_row(Ui& ui, Rect row, const app::App& app, const app::Membership& ours, bool is_first) {
  const app::Party& party = ours.party;
  const app::Due due = app.friends().due(ours);
  const std::string title = app::describe_party(ours);
  const std::string state(trim(describe_due(ours, due, app.clock().unix_time())));
  const std::string game = party.games.empty() ? "" : party.games.back().match.record().id;
  const Button again{"again-" + party.id(), tr("Invite again"), tr("Invite again: {game}", title)};
  const bool is_past = due == app::Due::Nothing && app.friends().can_rematch(game);

  const auto group = row_group(ui, row);
  const Rect again_place = is_past ? row.cut_right(button_width(ui, again), space::tiny) : Rect{};
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = "table-" + party.id(),
                                    .name = title,
                                    .rect = row,
                                    .look = "action",
                                    .primary = is_first});
  describe(ui, state);
  draw_control_face(ui.canvas(), row, touched(colour::control, touch));
  row = row.inset(space::small, space::tiny);
  if (!is_past || ui.is_roomy()) {
    draw_game_picture(ui.canvas(), row.cut_left(size::touch, space::small), party.rules->info.id);
  }
  draw_label(ui, row.cut_top(row.height / 2), title,
             {.font = font::small.bold(), .may_shorten = true});
  draw_label(ui, row, state,
             {.font = font::caption,
              .colour = due <= app::Due::Look ? colour::gold : colour::text_muted,
              .may_shorten = true});
  if (touch.activated) ui.act(app::go(app::route_to(app::friend_page, party.id())));
  if (is_past && button(ui, again_place, again)) ui.act(app::invite_again(game));
}

}  // namespace

void party_list(Ui& ui, Rect& room, const app::App& app,
                std::span<const app::Membership* const> parties) {
  for (const app::Membership* ours : parties) {
    if (ours != parties.front()) room.cut_top(space::tiny);
    party_row(ui, room.cut_top(size::main_action), app, *ours, ours == parties.front());
  }
}

}  // namespace chance::ui
