// Inviting, joining, taking a seat and waiting.
#include "ui/friends/friend_screen.hpp"

#include <algorithm>
#include <array>

#include "app/friends/friend_text.hpp"
#include "app/friends/friends.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/registry.hpp"
#include "ui/friends/notify_dialog.hpp"
#include "ui/friends/parts.hpp"
#include "ui/friends/party_list.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/games/registry.hpp"
#include "ui/navigation.hpp"
#include "ui/play/lineup_dialog.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float widest_friend_page = 860;

struct OfferedGame {
  const Rules* rules;
  Message title;
  Message short_title;
  Option option = {};  // that gives it this title
};

// Each game under each of its titles. Those for points are the best known, and come first.
std::vector<OfferedGame> games_for_friends() {
  std::vector<OfferedGame> games;
  for (const bool for_points : {true, false}) {
    for (const Rules* rules : all_games()) {
      const GameInfo& info = rules->info;
      if (!info.with_friends || info.scores_points != for_points) continue;
      games.push_back({rules, info.title, info.short_title});
      for (const OptionInfo& option : info.options) {
        for (std::size_t i = 0; const Message& title : option.titles) {
          const Option chosen{std::string(option.name), std::string(option.values[i++])};
          if (title != info.title) games.push_back({rules, title, title, chosen});
        }
      }
    }
  }
  return games;
}

std::string describe_carrier(bool live, const std::string& server) {
  if (live) {
    return tr(
        "Turns arrive by themselves through the server {server}. It sees your network address, but "
        "cannot read the game.",
        server);
  }
  return tr("After each turn you send a link, in any chat. No server takes part.");
}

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

// A button whose text holds a name, which may be too long for any room.
bool name_button(Ui& ui, Rect rect, std::string id, const std::string& text, bool is_main) {
  const bool pressed = button(ui, rect,
                              {.id = std::move(id),
                               .name = text,
                               .emphasis = is_main ? Emphasis::Primary : Emphasis::Normal});
  draw_label(
      ui, rect.inset(space::small, 0), text,
      {font::body.bold(), is_main ? colour::ink : colour::text, Align::Centre, Role::Text, true});
  return pressed;
}

class FriendScreen final : public Screen {
 public:
  FriendScreen(Ui& ui, const app::App& app) : Screen(ui, app) { choose(games_.front()); }

  void enter() override {
    notify_.close();
    name_.reset(app().settings().get().name);
    join_live_ = true;
    asking_to_leave_ = choosing_rules_ = false;
  }

  void draw(Rect area) override {
    area = area.centred(widest_friend_page, area.height);
    Rect row = cut_top_row(ui(), area);
    back_link(ui(), row, "games");
    page_title(ui(), row, friend_tile.title);
    const std::string id(route().parameter(app::id_parameter).value_or(""));
    page_.scroll(ui(), "friend-page", area, [&](Rect& room) { page(room, id); });
    if (choosing_rules_) {
      Dialog dialog(ui(), {"rules-dialog", tr("Rules"), rules_.height()}, choosing_rules_);
      rules_.draw(ui(), dialog.content(), [this](Rect& room) {
        for (const LineupForm::Question& question : questions()) {
          std::string& value = option_of(lineup_, question.option);
          value = draw_question(ui(), room, question, value);
        }
      });
    }
    notify_.draw(id);
    if (asking_to_leave_ && confirm(ui(), tr("Leave this table?"),
                                    tr("Its link will no longer lead to a game with you."),
                                    tr("Leave"), asking_to_leave_)) {
      ui().act([id](app::App& app) {
        app.friends().forget(id);
        app.router().replace({std::string(app::friend_page)});
      });
    }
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
        room, [this](Rect& part) { choose_game(part); },
        [this](Rect& part) {
          const bool entered = name_.draw(ui(), part);
          choose_carrier(part, live_, true);
          if (!main_action(part, "invite", tr("Invite")) && !entered) return;
          with_name([this](app::Friends& friends, const std::string& name) {
            return friends.invite(*game_.rules, size_, name, live_, lineup_.options);
          });
        });
    more_.panel(ui(), room, "", [this](Rect& inside) { paste_field(ui(), inside, pasted_); });
  }

  void choose(const OfferedGame& game) {
    game_ = game;
    lineup_ = {std::string(game.rules->info.id)};
    for (const OptionInfo& option : game.rules->info.options) {
      option_of(lineup_, option.name) =
          option.name == game.option.name ? game.option.value : option.usual();
    }
  }

  std::vector<LineupForm::Question> questions() const {
    const GameViews* const views = find_views(lineup_.game);
    if (views == nullptr || views->form == nullptr) return {};
    return views->form(lineup_).questions;
  }

  void choose_game(Rect& room) {
    if (ui().is_roomy()) {
      draw_game_picture(ui().canvas(), room.cut_top(112, space::small), game_.rules->info.id);
    }
    const int count = static_cast<int>(games_.size());
    // An upright phone needs the height, to show Invite under a game in the list.
    const int columns = ui().shape() == Shape::Narrow ? 4 : 3;
    const int rows = (count + columns - 1) / columns;
    const Rect grid = room.cut_top(
        static_cast<float>(rows) * (size::touch + space::tiny) - space::tiny, space::small);
    {
      const auto group =
          ui().open({.role = Role::Group, .name = tr("Game"), .rect = grid, .look = "row"});
      for (int index = 0; const OfferedGame& game : games_) {
        if (button(ui(), grid.cell(index++, columns, rows, space::tiny),
                   {.id = concat("game-", game.rules->info.id, game.option.value),
                    .text = std::string(game.short_title),
                    .name = std::string(game.title),
                    .pressed = game.title == game_.title})) {
          choose(game);
        }
      }
    }
    size_ = std::min(size_, game_.rules->info.most_players);
    const Stepper players{"players",
                          tr_n("{count} player", "{count} players", size_),
                          tr("Fewer players"),
                          tr("More players"),
                          size_,
                          2,
                          game_.rules->info.most_players};
    Rect row = room.cut_top(size::touch, space::tiny);
    const auto group = row_group(ui(), row);
    const Button rules{"rules", tr("Rules")};
    const Rect rules_place = row.cut_right(button_width(ui(), rules), space::tiny);
    size_ = stepper(ui(), row, players).value_or(size_);
    if (!questions().empty() && button(ui(), rules_place, rules)) choosing_rules_ = true;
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
    draw_game_picture(ui().canvas(), room.cut_top(ui().is_roomy() ? 160 : 104, space::small),
                      party.rules->info.id);
    flow_paragraph(ui(), room, heading,
                   {font::heading, colour::text, Align::Centre, Role::Heading, true}, 0);
    flow_paragraph(ui(), room, game, {font::body, colour::gold, Align::Centre, Role::Text, true});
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
    const app::Party& party = ours.party;
    const app::Contact contact = friends().contact(party.id());
    halves(
        room,
        [&](Rect& part) {
          const float side = ui().is_roomy() ? 300 : ui().shape() == Shape::Short ? 236 : 200;
          const Rect place = part.cut_top(side, ui().shape() == Shape::Narrow ? space::small : 0);
          if (!qr_.draw(ui(), place, friends().link(party.id()))) {
            draw_game_picture(ui().canvas(), place, party.rules->info.id);
          }
        },
        [&](Rect& part) {
          flow_paragraph(ui(), part, app::describe_party(ours),
                         {.font = font::body.bold(), .role = Role::Heading}, 0);
          label(ui(), part.cut_top(font::small.line_height(), space::tiny), app::names_at(party),
                {.font = font::small, .colour = colour::gold, .may_shorten = true});
          friend_note(ui(), part, describe_wait(ours, contact));
          lobby_buttons(part.cut_top(size::touch, space::tiny), party.id());
          notify_.offer(part, ours);
          paste_field(ui(), part, pasted_);
          for (int index = 0; const app::Member& guest : friends().removable(party.id())) {
            if (name_button(ui(), part.cut_top(size::touch, space::tiny), concat("free-", ++index),
                            tr("Free the seat of {name}", printable(guest.name)), false)) {
              ui().act([id = party.id(), token = guest.token](app::App& app) {
                app.friends().remove_guest(id, token);
              });
            }
          }
        });
  }

  void lobby_buttons(Rect row, const std::string& id) {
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

  std::vector<OfferedGame> games_ = games_for_friends();
  OfferedGame game_ = games_.front();
  app::Lineup lineup_;  // for its options
  int size_ = 2;
  bool live_ = false;
  bool join_live_ = true;
  bool asking_to_leave_ = false;
  bool choosing_rules_ = false;
  NameField name_;
  std::string pasted_;
  QrCode qr_;
  NotifyDialog notify_{ui(), app()};
  Flow page_;
  Flow main_;
  Flow more_;
  Flow list_;
  Flow rules_;
};

}  // namespace

std::unique_ptr<Screen> make_friend_screen(Ui& ui, const app::App& app) {
  return std::make_unique<FriendScreen>(ui, app);
}

void draw_friend_emblem(const Emblem& emblem) {
  constexpr std::string_view body = "R-24-40 48 80 7";
  for (const float x : {-44.0F, 44.0F}) {
    emblem.pen(x, 4).shadow(body, 6, 0.4F);
    emblem.pen(x, 0).fill(body, x < 0 ? colour::gold : colour::mint);
    emblem.pen(x, 0).scaled(0.88F).fill(body, colour::cloth_shade);
    emblem.die({x, 0}, 30, x < 0 ? 5 : 3, 0);
  }
  emblem.pen().stroke("M-11-10 11-10M5-16 11-10 5-4M11 10-11 10M-5 4-11 10-5 16", 2.5F,
                      colour::paper);
}

}  // namespace chance::ui
