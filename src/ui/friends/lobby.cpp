// Drawing the wait for friends.
#include "ui/friends/lobby.hpp"

#include "app/friends/friend_text.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/friends/parts.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string describe_wait(const app::Membership& ours, const app::Contact& contact) {
  const app::Party& party = ours.party;
  if (!party.is_host(ours.token)) {
    const std::string host = printable(party.members.front().name);
    if (party.claim && !contact.live) {
      return tr("Send this link back to {host}, who sends one to everyone once the table is full.",
                host);
    }
    return party.claim ? tr("Your seat is settled when {host} next has the game open.", host)
                       : tr("You have a seat. The game starts when the table is full.");
  }
  return concat(
      party.size == 2 ? tr("Send this link to a friend.") : tr("Send this link to your friends."),
      ' ',
      contact.live ? tr("The game starts here once the table is full.")
                   : tr("Then open the link that comes back."));
}

}  // namespace

void Lobby::draw_code(Rect& room, const app::Membership& ours) {
  const app::Party& party = ours.party;
  const float side = ui().is_roomy() ? 300 : ui().shape() == Shape::Short ? 236 : 200;
  const Rect place = room.cut_top(side, ui().shape() == Shape::Narrow ? space::small : 0);
  if (!qr_.draw(ui(), place, app().friends().link(party.id()))) {
    draw_game_picture(ui().canvas(), place, party.rules->info.id);
  }
}

void Lobby::draw(Rect& room, const app::Membership& ours, PartyRules& rules, std::string& pasted) {
  const app::Party& party = ours.party;
  flow_paragraph(ui(), room, app::describe_party(ours),
                 {.font = font::body.bold(), .role = Role::Heading}, 0);
  label(ui(), room.cut_top(font::small.line_height(), space::tiny), app::names_at(party),
        {.font = font::small, .colour = colour::gold, .may_shorten = true});
  friend_note(ui(), room, describe_wait(ours, app().friends().contact(party.id())));
  draw_buttons(room.cut_top(size::touch, space::tiny), party.id());
  rules.offer(ui(), room, party);
  notify_.offer(room, ours);
  paste_field(ui(), room, pasted);
  for (int index = 0; const app::Member& guest : app().friends().removable(party.id())) {
    if (name_button(ui(), room.cut_top(size::touch, space::tiny), concat("free-", ++index),
                    tr("Free the seat of {name}", printable(guest.name)), false)) {
      ui().act([id = party.id(), token = guest.token](app::App& app) {
        app.friends().remove_guest(id, token);
      });
    }
  }
}

void Lobby::draw_buttons(Rect row, const std::string& id) {
  const auto group = row_group(ui(), row);
  const bool shares = app().transfers().files().can_share();
  const Rect leave = row.cut_right(size::touch, space::small);
  const Rect share = shares ? row.cut_right(size::touch, space::small) : Rect{};
  if (button(ui(), row,
             {.id = "copy-link",
              .text = tr("Copy link"),
              .icon = Icon::Copy,
              .emphasis = Emphasis::Primary})) {
    ui().act(app::copy_turn(id));
  }
  if (shares &&
      button(ui(), share, {.id = "send-link", .name = tr("Send link"), .icon = Icon::Share})) {
    ui().act(app::send_turn(id));
  }
  if (button(ui(), leave, {.id = "leave", .name = tr("Leave this table"), .icon = Icon::Trash})) {
    asking_to_leave_ = true;
  }
}

void Lobby::draw_dialogs(const std::string& id) {
  notify_.draw(id);
  if (asking_to_leave_ &&
      confirm(ui(), tr("Leave this table?"), tr("Its link will no longer lead to a game with you."),
              tr("Leave"), asking_to_leave_)) {
    ui().act([id](app::App& app) {
      app.friends().forget(id);
      app.router().replace({std::string(app::friend_page)});
    });
  }
}

void Lobby::close() {
  asking_to_leave_ = false;
  notify_.close();
}

}  // namespace chance::ui
