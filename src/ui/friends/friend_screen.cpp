// Inviting, joining and taking a seat.
#include "ui/friends/friend_screen.hpp"

#include <algorithm>
#include <array>

#include "app/friends/friend_text.hpp"
#include "app/friends/friends.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/friends/game_choice.hpp"
#include "ui/friends/lobby.hpp"
#include "ui/friends/parts.hpp"
#include "ui/friends/party_list.hpp"
#include "ui/friends/party_rules.hpp"
#include "ui/games/registry.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float widest_friend_page = 860;

std::string describe_carrier(bool live, const std::string& server) {
  if (live) {
    return tr(
        "Turns arrive by themselves through the server {server}. It sees your network address, but "
        "cannot read the game.",
        server);
  }
  return tr("After each turn you send a link, in any chat. No server takes part.");
}

class FriendScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    game_.close();
    lobby_.close();
    rules_.close();
    name_.reset(app().settings().get().name_for_friends());
    join_live_ = true;
  }

  void draw(Rect area) override {
    area = area.centred(widest_friend_page, area.height);
    Rect row = cut_top_row(ui(), area);
    back_link(ui(), row, "games");
    page_title(ui(), row, friend_tile.title);
    const std::string id(route().parameter(app::id_parameter).value_or(""));
    page_.scroll(ui(), "friend-page", area, [&](Rect& room) { page(room, id); });
    game_.draw_dialog();
    lobby_.draw_dialogs(id);
    rules_.draw_dialog(ui());
  }

 private:
  const app::Friends& friends() const { return app().friends(); }
  const app::Route& route() const { return app().router().route(); }

  void page(Rect& room, const std::string& id) {
    const app::OpenedLink& link = friends().opened_link();
    if (const app::Membership* const ours = friends().find(id)) return lobby(room, *ours);
    if (!id.empty()) {
      return dead_end(room, tr("This game is not in this browser"),
                      tr("Open your friend’s latest link here, and say who you are. Or, where you "
                         "played before, choose More > Move to another device."));
    }
    if (!route().parameter(app::message_parameter)) return form(room);
    if (link.is_invitation()) return invitation(room, link);
    if (link.message) return whose_seat(room, link);
    if (!link.fault.empty()) return dead_end(room, tr("This link cannot be opened"), link.fault);
    label(ui(), room.cut_top(size::touch), tr("Opening the game…"), {.align = Align::Centre});
  }

  // A panel of two parts, which are side by side unless the screen is narrow.
  void halves(Rect& room, const Flow::Body& first, const Flow::Body& second) {
    main_.panel(ui(), room, "", [&](Rect& inside) {
      if (ui().shape() == Shape::Narrow) {
        first(inside);
        second(inside);
        return;
      }
      Rect right = inside;
      Rect left = right.cut_left(inside.width * 0.47F, ui().padding());
      first(left);
      second(right);
      inside.cut_top(std::max(left.y, right.y) - inside.y);
    });
  }

  void form(Rect& room) {
    const std::vector<const app::Membership*> parties = friends().all();
    if (!parties.empty()) {
      list_.panel(ui(), room, "", [&](Rect& inside) { party_list(ui(), inside, app(), parties); });
    }
    halves(
        room, [this](Rect& part) { game_.draw(part); },
        [this](Rect& part) {
          const bool entered = name_.draw(ui(), part);
          choose_carrier(part, live_, true);
          if (!main_action(part, "invite", tr("Invite")) && !entered) return;
          with_name([this](app::Friends& friends, const std::string& name) {
            return friends.invite(game_.rules(), game_.players(), name, live_, game_.options());
          });
        });
    more_.panel(ui(), room, "", [this](Rect& inside) { paste_field(ui(), inside, pasted_); });
  }

  void choose_carrier(Rect& room, bool& live, bool offered) {
    const std::string server = offered ? friends().relay() : "";
    if (!server.empty()) {
      const std::array<std::string, 2> choices = {tr("Live"), tr("By link")};
      const auto picked = segmented(ui(), room.cut_top(size::touch, space::small), "carrier",
                                    tr("How turns travel"), choices, live ? 0 : 1);
      if (picked) live = *picked == 0;
    }
    // Room for either, so that the button under it stays where it is.
    const Font font = ui().is_roomy() ? font::small : font::caption;
    const std::string longest = describe_carrier(!server.empty(), server);
    Rect place = room.cut_top(paragraph_height(ui(), room.width, longest, font), space::small);
    friend_note(ui(), place, describe_carrier(live && !server.empty(), server));
  }

  bool main_action(Rect& room, const char* id, const char* text, Icon icon = Icon::None) {
    const float height = ui().is_roomy() ? size::main_action : size::touch;
    return button(ui(), room.cut_top(height),
                  {.id = id, .text = text, .icon = icon, .emphasis = Emphasis::Primary});
  }

  void with_name(std::function<Status(app::Friends&, const std::string&)> deed) {
    const auto name = name_.take(ui());
    if (!name) return;
    ui().act([deed = std::move(deed), name](app::App& app) {
      if (const Status done = deed(app.friends(), *name); !done)
        app.notices().warn(done.error().message);
    });
  }

  void introduction(Rect& room, const app::Party& party, const std::string& heading,
                    const std::string& game) {
    const float picture = ui().is_roomy() ? 160 : has_house_rules(party) ? 64 : 104;
    draw_game_picture(ui().canvas(), room.cut_top(picture, space::small), party.rules->info.id);
    flow_paragraph(ui(), room, heading,
                   {font::heading, colour::text, Align::Centre, Role::Heading, true}, 0);
    flow_paragraph(ui(), room, game, {font::body, colour::gold, Align::Centre, Role::Text, true});
    rules_.offer(ui(), room, party);
  }

  void seat_buttons(Rect& room, const app::OpenedLink& link) {
    const std::vector<app::Member> seats = link.seats();
    const bool is_main = seats.size() == 1 && !link.is_invitation();
    for (int index = 0; const app::Member& member : seats) {
      room.cut_top(space::tiny);
      if (name_button(ui(), room.cut_top(size::touch), concat("seat-", ++index),
                      tr("I am {name}", printable(member.name)), is_main)) {
        ui().act([token = member.token, live = join_live_ && link.message->party.live](
                     app::App& app) { app.friends().take_seat(token, live); });
      }
    }
  }

  void whose_seat(Rect& room, const app::OpenedLink& link) {
    const app::Party& party = link.message->party;
    halves(
        room,
        [&](Rect& part) {
          introduction(
              part, party, tr("Whose seat is yours?"),
              concat(party.rules->info.title_with(party.options), ": ", app::names_at(party)));
        },
        [&](Rect& part) {
          choose_carrier(part, join_live_, party.live);
          seat_buttons(part, link);
          if (link.message->errand != app::Errand::Friends) return;
          part.cut_top(space::small);
          friend_note(ui(), part,
                      tr("If you sent this link yourself, open the one that comes back. If you are "
                         "new, this table is full."));
        });
  }

  void invitation(Rect& room, const app::OpenedLink& link) {
    const app::Party& party = link.message->party;
    bool accepted = false;
    halves(
        room,
        [&](Rect& part) {
          introduction(part, party, tr("{name} invites you", printable(party.members.front().name)),
                       tr_n("{game} for {count} player", "{game} for {count} players", party.size,
                            party.rules->info.title_with(party.options)));
        },
        [&](Rect& part) {
          accepted = name_.draw(ui(), part);
          choose_carrier(part, join_live_, party.live);
          accepted = main_action(part, "join", tr("Join")) || accepted;
          seat_buttons(part, link);
        });
    if (!accepted) return;
    with_name([this](app::Friends& friends, const std::string& name) {
      return friends.join(name, join_live_);
    });
  }

  void lobby(Rect& room, const app::Membership& ours) {
    halves(
        room, [&](Rect& part) { lobby_.draw_code(part, ours); },
        [&](Rect& part) { lobby_.draw(part, ours, rules_, pasted_); });
  }

  void dead_end(Rect& room, std::string_view heading, std::string_view text) {
    main_.panel(ui(), room, "", [&](Rect& inside) {
      draw_icon(ui().canvas(), inside.cut_top(size::touch, space::small), Icon::Warning,
                colour::coral);
      flow_paragraph(ui(), inside, heading,
                     {font::heading, colour::text, Align::Centre, Role::Heading});
      flow_paragraph(ui(), inside, text,
                     {font::body, colour::text_muted, Align::Centre, Role::Text, true},
                     space::large);
      if (button(
              ui(), inside.cut_top(size::touch).centred(280, size::touch),
              {.id = "to-form", .text = tr("Start a new game"), .emphasis = Emphasis::Primary})) {
        ui().act(app::go({route().page}));
      }
    });
    more_.panel(ui(), room, "", [this](Rect& inside) { paste_field(ui(), inside, pasted_); });
  }

  GameChoice game_{ui(), app()};
  Lobby lobby_{ui(), app()};
  PartyRules rules_;
  bool live_ = false;
  bool join_live_ = true;
  NameField name_;
  std::string pasted_;
  Flow page_;
  Flow main_;
  Flow more_;
  Flow list_;
};

}  // namespace

std::unique_ptr<Screen> make_friend_screen(Ui& ui, const app::App& app) {
  return std::make_unique<FriendScreen>(ui, app);
}

void draw_friend_emblem(const Emblem& emblem) {
  constexpr std::string_view body = "R-24-40 48 80 7";
  for (const float x : {-44.0F, 44.0F}) {
    emblem.pen(x, 4).shadow(body, 6, 0.4F);
    emblem.pen(x, 0).fill(body, x < 0 ? colour::gold_mark : colour::mint_mark);
    emblem.pen(x, 0).scaled(0.88F).fill(body, Colour::hex(0x0b3528));
    emblem.die({x, 0}, 30, x < 0 ? 5 : 3, 0);
  }
  emblem.pen().stroke("M-11-10 11-10M5-16 11-10 5-4M11 10-11 10M-5 4-11 10-5 16", 2.5F,
                      colour::text);
}

}  // namespace chance::ui
