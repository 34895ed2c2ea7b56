// The buttons and the dialog of a game with friends.
#include "ui/friends/friend_controls.hpp"

#include <algorithm>
#include <array>

#include "app/friends/friend_text.hpp"
#include "app/friends/friends.hpp"
#include "app/friends/set_aside.hpp"
#include "app/play/game_facts.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/friends/parts.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string describe_contact(const app::Membership* ours, const app::Contact& contact) {
  if (ours == nullptr) return tr("To go on with this game here, open your friend’s latest link.");
  if (!contact.trouble.empty()) return contact.trouble;
  if (contact.live && !ours->all_listen()) {
    return tr("You are live, but not everyone is. Send a link after your turn.");
  }
  if (contact.live) return tr("This game is live: turns arrive through {server}.", ours->relay);
  return tr("This game goes by link. Send one after your turn, and open the one that comes back.");
}

// On the button that takes it up, so that nothing moves when it comes.
void draw_offer(Ui& ui, Rect face, const std::string& offer) {
  describe(ui, offer);
  ui.canvas().outline(face.inset(-3), colour::mint_mark, size::control_radius + 3, 3);
  face = face.inset(space::tiny, 0).centred(face.width - space::small, 38).moved({0, -1});
  draw_label(ui, face.cut_top(17), offer,
             {font::caption.bold(), colour::ink, Align::Centre, Role::Text, true});
  draw_label(ui, face, tr("Join rematch"), {font::body.bold(), colour::ink, Align::Centre});
}

}  // namespace

bool FriendControls::is_flowing(const Match& match) const {
  const app::Contact contact = app().friends().contact(match.record().id);
  return contact.live && !contact.owes_link && !contact.overdue;
}

std::string FriendControls::long_wait(const app::GameSession& session) const {
  const app::Membership* const ours = app().friends().find(session.record().id);
  if (ours == nullptr || !session.awaits_friend()) return {};
  const bool overdue = app().friends().contact(session.record().id).overdue;
  return overdue ? app::describe_last_heard(*ours, app().clock().unix_time()) : "";
}

std::optional<Button> FriendControls::main_button(const app::GameSession& session) const {
  if (!session.awaits_friend()) return std::nullopt;
  const Match& match = session.match();
  const std::string& next = match.display_name(match.turn().seat);
  const app::Contact contact = app().friends().contact(match.record().id);
  if (!contact.owes_link && contact.overdue) {
    return Button{.id = "friend",
                  .text = tr("Nudge"),
                  .name = tr("Waiting for {name}. Nudge", next),
                  .icon = Icon::Share,
                  .emphasis = Emphasis::Primary};
  }
  if (!contact.owes_link) {
    return Button{.id = "friend", .text = tr("Waiting…"), .name = tr("Waiting for {name}", next)};
  }
  const bool played = app::has_taken_part(match, match.record().own_seat.value_or(0));
  return Button{.id = "friend",
                .text = played ? tr("Send your turn") : tr("Send the link"),
                .icon = Icon::Share,
                .emphasis = Emphasis::Primary};
}

void FriendControls::press_main(const Match& match) {
  const app::Contact contact = app().friends().contact(match.record().id);
  if (contact.owes_link) return send(match);
  if (contact.overdue) return ui().act(app::nudge(match.record().id));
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
  const bool offered = ours != nullptr && ours->has_rematch_of(id);
  const bool owed = contact.owes_link && !offered;
  const auto group = row_group(ui(), row);
  const Rect first = row.column(0, 2, space::small);
  const std::string offer = offered ? app::describe_offer(*ours) : "";
  const std::string text = offered ? tr("Join rematch") : tr("Rematch");
  if (button(ui(), first,
             {.id = "again",
              .text = offer.empty() ? text : "",
              .name = offered ? tr("Rematch: join it") : tr("Rematch"),
              .emphasis = owed ? Emphasis::Normal : Emphasis::Primary,
              .disabled = !friends.can_rematch(id)})) {
    ui().act(app::rematch(id));
  }
  if (!offer.empty()) draw_offer(ui(), first, offer);
  const Rect second = row.column(1, 2, space::small);
  if (!owed) {
    if (button(ui(), second, {"back-to-menu", tr("Back to menu")})) ui().act(app::go({"games"}));
  } else if (button(ui(), second,
                    {.id = "friend", .text = tr("Send result"), .emphasis = Emphasis::Primary})) {
    send(match);
  }
}

void FriendControls::draw_dialog(const Match& match) {
  if (match.finished()) close();
  dice_check_.draw(match);
  const std::string& id = match.record().id;
  const bool was_open = open_;
  if (open_) {
    Dialog dialog(ui(), {"friends-dialog", tr("With friends"), flow_.height()}, open_);
    flow_.draw(ui(), dialog.content(), [&](Rect& room) { content(room, match); });
  } else if (moving_) {
    Dialog dialog(ui(), {"moving-dialog", tr("Move to another device"), flow_.height()}, moving_);
    flow_.draw(ui(), dialog.content(), [&](Rect& room) { moving(room, id); });
  } else if (asking_to_remove_) {
    const bool goes_on = match.setup().players > 2;
    const std::string name = printable(guest_.name);
    const std::string question =
        goes_on ? tr("{name} loses this game, and the rest of you play on.", name)
                : tr("{name} leaves the table, and this game is dropped. You can then invite "
                     "someone else.",
                     name);
    if (confirm(ui(), goes_on ? tr("Play on?") : tr("Free the seat?"), question,
                goes_on ? tr("Play on") : tr("Free the seat"), asking_to_remove_)) {
      ui().act(
          [id, token = guest_.token](app::App& app) { app.friends().remove_guest(id, token); });
    }
  } else if (asking_to_resign_ &&
             confirm(ui(), tr("Resign?"),
                     match.setup().players > 2 ? tr("You lose this game, and the others play on.")
                                               : tr("The game ends, and your friend wins."),
                     tr("Resign"), asking_to_resign_)) {
    ui().act([id](app::App& app) { app.friends().resign(id); });
  }
  if (!was_open) notify_.draw(id);
}

void FriendControls::content(Rect& room, const Match& match) {
  const Record& record = match.record();
  const app::Membership* const ours = app().friends().find(record.id);
  flow_paragraph(ui(), room, describe_contact(ours, app().friends().contact(record.id)),
                 {.font = font::small, .may_shorten = true});
  std::string facts = app::describe_resignations(match);
  if (ours != nullptr) facts += ' ' + app::describe_last_heard(*ours, app().clock().unix_time());
  if (!trim(facts).empty()) friend_note(ui(), room, trim(facts));
  if (paste_field(ui(), room, pasted_)) open_ = false;
  if (ours != nullptr) choices(room, match, *ours);
  if (button(ui(), room.cut_top(size::touch, space::small),
             {.id = "to-dice-check", .text = tr("Check the dice"), .icon = Icon::Shield})) {
    dice_check_.open();
    open_ = false;
  }
  if (ours == nullptr) return;
  for (const std::string& moves : ours->set_aside)
    friend_note(ui(), room, tr("Set aside: {moves}", app::describe_set_aside(moves)));
}

void FriendControls::choices(Rect& room, const Match& match, const app::Membership& ours) {
  const std::string& id = match.record().id;
  const app::Friends& friends = app().friends();
  if (const std::string server = friends.relay(); !server.empty()) {
    const std::array<std::string, 2> carriers = {tr("Live"), tr("By link")};
    if (const auto picked =
            segmented(ui(), room.cut_top(size::touch, space::tiny), "carrier",
                      tr("How turns travel"), carriers, ours.relay == server ? 0 : 1)) {
      ui().act([id, live = *picked == 0](app::App& app) { app.friends().set_live(id, live); });
    }
    friend_note(
        ui(), room,
        tr("While you play live, {server} sees your network address, but cannot read the game.",
           server));
  }
  // Each of these closes the dialog.
  const auto chosen = [this](Rect place, const Button& choice) {
    const bool pressed = button(ui(), place, choice);
    open_ = open_ && !pressed;
    return pressed;
  };
  {
    const Rect row = room.cut_top(size::touch, space::small);
    const auto group = row_group(ui(), row);
    if (chosen(row.column(0, 2, space::small), {"send-link", tr("Send link")})) send(match);
    if (chosen(row.column(1, 2, space::small),
               {.id = "nudge",
                .text = tr("Nudge"),
                .disabled = friends.due(ours) != app::Due::Friend})) {
      ui().act(app::nudge(id));
    }
  }
  if (notify_.offer(room, ours)) open_ = false;
  moving_ = chosen(room.cut_top(size::touch, space::small), {"move", tr("Move to another device")});
  asking_to_resign_ = chosen(room.cut_top(size::touch, space::small),
                             {.id = "resign", .text = tr("Resign"), .disabled = ours.is_out()});
  for (const app::Member& guest : friends.removable(id)) {
    const std::string name = printable(guest.name);
    asking_to_remove_ = chosen(
        room.cut_top(size::touch, space::small),
        ours.party.size > 2
            ? Button{"free-seat", tr("Play on without them"),
                     tr("Play on without them: {name}", name)}
            : Button{"free-seat", tr("Free their seat"), tr("Free their seat: {name}", name)});
    guest_ = guest;
  }
}

void FriendControls::moving(Rect& room, const std::string& id) {
  const std::string link = app().friends().moving_link(id);
  friend_note(ui(), room,
              tr("Open this link on your other device, or scan it there. Both can then play your "
                 "seat. It is not for your friends."));
  // In a low window it leaves the button in view, for as long as it can still be scanned.
  const float side = std::clamp(ui().viewport().height - 204, 224.0F, 272.0F);
  if (Rect rest = room; qr_.draw(ui(), rest.cut_top(side, space::small), link)) room = rest;
  if (button(ui(), room.cut_top(size::touch),
             {.id = "copy-seat",
              .text = tr("Copy link"),
              .icon = Icon::Copy,
              .emphasis = Emphasis::Primary})) {
    ui().act(app::copy(link, app::link_copied));
  }
}

}  // namespace chance::ui
