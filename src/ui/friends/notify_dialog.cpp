// The two ways of being notified.
#include "ui/friends/notify_dialog.hpp"

#include "base/message.hpp"
#include "ui/friends/parts.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string_view describe_permission(app::Relay::Permission permission) {
  using enum app::Relay::Permission;
  switch (permission) {
    case Unavailable:
      return tr("This browser has no notifications, but the tab’s title tells you.");
    case Denied: return tr("This browser blocks them. Its settings for this site can allow them.");
    case Granted: return tr("This browser notifies you while the page is open in the background.");
    case Unasked: break;
  }
  return tr("This browser can notify you while the page is open in the background.");
}

}  // namespace

bool NotifyDialog::offer(Rect& room, const app::Membership& ours) {
  if (ours.relay.empty() || ours.relay != app().friends().relay()) return false;
  const bool pressed = button(ui(), room.cut_top(size::touch, space::small),
                              {.id = "notify", .text = tr("Notify me of my turn")});
  open_ = open_ || pressed;
  return pressed;
}

void NotifyDialog::draw(std::string_view id) {
  const app::Membership* const ours = app().friends().find(id);
  if (!open_ || ours == nullptr) return close();
  Dialog dialog(ui(), {"notify-dialog", tr("Notifications"), flow_.height()}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    browser_choice(room);
    phone_choice(room, *ours);
  });
}

void NotifyDialog::browser_choice(Rect& room) {
  const app::Relay::Permission permission = app().friends().alert_permission();
  if (button(ui(), room.cut_top(size::touch, space::small),
             {.id = "allow-alerts",
              .text = tr("Allow in this browser"),
              .disabled = permission != app::Relay::Permission::Unasked})) {
    ui().act([](app::App& app) { app.platform().relay->ask_to_alert(); });
  }
  friend_note(ui(), room, describe_permission(permission));
}

// The topic's row is always there, so that the switch stays under the finger.
void NotifyDialog::phone_choice(Rect& room, const app::Membership& ours) {
  const app::Bell* const bell = ours.bells.of(ours.token);
  const bool on = bell != nullptr && bell->is_on();
  if (toggle(ui(), room.cut_top(size::touch, space::tiny), "bell", tr("On my phone"), on)) {
    ui().act([id = ours.party.id()](app::App& app) { app.friends().flip_bell(id); });
  }
  friend_note(
      ui(), room,
      tr("For when the page is closed. ntfy is a free app that shows notifications on your phone. "
         "In it, subscribe to this topic on {server}. A notification holds no name or score.",
         ours.relay));
  friend_note(ui(), room,
              tr("It shows a die when it is your turn, and a flag when a game has ended."));
  const std::string topic = on ? bell->topic() : "";
  Rect row = room.cut_top(size::touch);
  const auto group = row_group(ui(), row);
  const Rect copy = row.cut_right(size::touch, space::small);
  label(ui(), row, on ? topic : tr("No topic until you switch it on"),
        {on ? font::small.bold() : font::small, on ? colour::gold : colour::text_muted});
  if (button(ui(), copy,
             {.id = "copy-topic", .name = tr("Copy topic"), .icon = Icon::Copy, .disabled = !on})) {
    ui().act(app::copy(topic, msg("Topic copied.")));
  }
}

}  // namespace chance::ui
