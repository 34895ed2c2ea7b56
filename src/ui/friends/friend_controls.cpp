// The buttons and the dialog of a game with friends.
#include "ui/friends/friend_controls.hpp"

#include "app/friends/friends.hpp"
#include "app/play/game_facts.hpp"
#include "base/text.hpp"
#include "ui/friends/parts.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string describe_contact(const app::Membership* ours, const app::Contact& contact) {
  if (ours == nullptr) return "To go on with this game here, open your friend’s latest link.";
  if (!contact.trouble.empty()) return contact.trouble;
  if (contact.live) return concat("This game is live: turns arrive through ", ours->relay, '.');
  return "This game goes by link. Send one after your turn, and open the one that comes back.";
}

}  // namespace

bool FriendControls::is_live(const Match& match) const {
  return app().friends().contact(match.record().id).live;
}

std::optional<Button> FriendControls::main_button(const app::GameSession& session) const {
  if (!session.awaits_friend()) return std::nullopt;
  const Match& match = session.match();
  const std::string& next = match.display_name(match.turn().seat);
  if (!app().friends().contact(match.record().id).owes_link) {
    return Button{.id = "friend", .text = "Waiting…", .name = "Waiting for " + next};
  }
  const bool played = app::has_taken_part(match, match.record().own_seat.value_or(0));
  return Button{.id = "friend",
                .text = played ? "Send your turn" : "Send the link",
                .icon = Icon::Share,
                .emphasis = Emphasis::Primary};
}

void FriendControls::press_main(const Match& match) {
  if (app().friends().contact(match.record().id).owes_link) return send(match);
  open();
}

void FriendControls::send(const Match& match) { ui().act(app::send_turn(match.record().id)); }

void FriendControls::copy_link(const Match& match) {
  if (app().friends().find(match.record().id) == nullptr) return open();
  ui().act(app::copy_turn(match.record().id));
}

void FriendControls::end_buttons(Rect row, const Match& match) {
  const app::Friends& friends = app().friends();
  const std::string& id = match.record().id;
  const app::Membership* const ours = friends.find(id);
  const app::Contact contact = friends.contact(id);
  const bool offered = ours != nullptr && !ours->party.games.empty() &&
                       ours->party.games.back().match.record().id != id;
  const bool owed = contact.owes_link && !offered;
  const auto group = row_group(ui(), row);
  if (button(ui(), row.column(0, 2, space::small),
             {.id = "again",
              .text = offered ? "Join rematch" : "Rematch",
              .name = offered ? "Rematch: join it" : "Rematch",
              .emphasis = owed ? Emphasis::Normal : Emphasis::Primary,
              .disabled = !friends.can_rematch(id)})) {
    ui().act([id](app::App& app) { app.friends().rematch(id); });
  }
  const Rect second = row.column(1, 2, space::small);
  if (!owed) {
    if (button(ui(), second, {"back-to-menu", "Back to menu"})) ui().act(app::go({"games"}));
  } else if (button(ui(), second,
                    {.id = "friend", .text = "Send result", .emphasis = Emphasis::Primary})) {
    send(match);
  }
}

void FriendControls::draw_dialog(const Match& match) {
  if (match.finished()) close();
  if (open_) {
    Dialog dialog(ui(), {"friends-dialog", "With friends", flow_.height()}, open_);
    flow_.draw(ui(), dialog.content(), [&](Rect& room) { content(room, match); });
  } else if (asking_to_resign_ &&
             confirm(ui(), "Resign?",
                     match.setup().players > 2 ? "You lose this game, and the others play on."
                                               : "The game ends, and your friend wins.",
                     "Resign", asking_to_resign_)) {
    ui().act([id = match.record().id](app::App& app) { app.friends().resign(id); });
  }
}

void FriendControls::content(Rect& room, const Match& match) {
  const Record& record = match.record();
  const app::Membership* const ours = app().friends().find(record.id);
  flow_paragraph(ui(), room, describe_contact(ours, app().friends().contact(record.id)),
                 {.font = font::small, .may_shorten = true});
  friend_note(ui(), room, app::describe_resignations(match));
  if (paste_field(ui(), room, pasted_)) open_ = false;
  if (ours == nullptr) return;

  const Rect row = room.cut_top(size::touch);
  const auto group = row_group(ui(), row);
  if (button(ui(), row.column(0, 2, space::small),
             {.id = "send-link", .text = "Send link", .icon = Icon::Share})) {
    send(match);
    open_ = false;
  }
  if (button(ui(), row.column(1, 2, space::small),
             {.id = "resign",
              .text = "Resign",
              .disabled = record.has_resigned(record.own_seat.value_or(0))})) {
    asking_to_resign_ = true;
    open_ = false;
  }
}

}  // namespace chance::ui
