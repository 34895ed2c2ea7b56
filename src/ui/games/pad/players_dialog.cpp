// The list of players, and what a tap in it does.
#include "ui/games/pad/players_dialog.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/pad/rounds.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using pad::Pad;

// It names its round, so that it means the same in a merged copy.
std::string joining_move(const pad::State& pad, int seat) {
  pad::Move move{pad::Move::Kind::Join, seat};
  if (pad.rounds() != nullptr) move.line = pad::Line::round(round_to_join(pad, seat));
  return Pad::format(move);
}

const char* how_latecomers_count(const pad::State& pad) {
  if (pad.boxes() != nullptr)
    return tr("Whoever joins late takes turns until they have caught up.");
  if (pad.rounds()->farkle) return tr("Whoever joins late starts from 0.");
  return tr("Whoever joins late starts from 0, or level with the last if that is worse.");
}

std::string renaming_title(Ui& ui, const PadView& view, int seat) {
  constexpr float name_width = 140;
  const auto row = std::ranges::find(view.seats, seat) - view.seats.begin();
  // Another tab may have taken them away.
  if (row == std::ssize(view.seats)) return tr("Name");
  return tr("Rename {name}", view.names_within(ui, name_width, font::heading)[row]);
}

}  // namespace

void PlayersDialog::open() {
  open_ = true;
  listed_.clear();
}

void PlayersDialog::ask_for_name(std::optional<int> seat) {
  named_seat_ = seat;
  const std::string name = seat ? game_.match().player(*seat).name : "";
  name_dialog_.open(app::is_default_name(name) ? "" : name);
  if (!offers_names_) game_.ui().focus("new-name");
}

void PlayersDialog::close() {
  open_ = false;
  name_dialog_.close();
}

void PlayersDialog::draw(const PadView& view, std::span<const std::string> known_people) {
  offers_names_ = std::ranges::any_of(known_people, [&](const std::string& name) {
    return std::ranges::count(view.match.display_names(), name) == 0;
  });
  if (name_dialog_.is_open()) return draw_name(view, known_people);
  if (open_) draw_list(view);
}

void PlayersDialog::draw_list(const PadView& view) {
  Ui& ui = game_.ui();
  listed_.insert(view.seats.begin(), view.seats.end());
  listed_.erase(listed_.lower_bound(view.pad.seats()), listed_.end());
  const bool is_blank = view.pad.is_blank();
  Dialog dialog(ui,
                {"players-dialog", is_blank ? tr("Who is playing?") : tr("Players"), flow_.height(),
                 size::touch},
                open_);
  flow_.draw(ui, dialog.content(), [&](Rect& room) {
    const std::size_t columns = listed_.size() > 5 && room.width >= 400 ? 2 : 1;
    Rect row;
    for (std::size_t index = 0; const int seat : listed_) {
      if (index % columns == 0)
        row = room.cut_top(listed_.size() > 7 && columns == 1 ? 34 : size::touch, 2);
      draw_person(
          row.column(static_cast<int>(index % columns), static_cast<int>(columns), space::huge),
          view, seat);
      ++index;
    }
    if (is_blank) return;
    room.cut_top(space::small);
    flow_paragraph(ui, room,
                   concat(how_latecomers_count(view.pad), ' ',
                          tr("Whoever leaves early keeps their scores, but cannot win.")),
                   {font::small, colour::text_muted}, 0);
  });
  const bool is_full = std::ssize(view.seats) == pad::most_players;
  Button add = primary_button("add-player", is_full ? tr("The table is full") : tr("Add a player"));
  if (button(ui, dialog.footer(), std::move(add).disabled_if(is_full))) {
    open_ = false;
    ask_for_name(std::nullopt);
  }
}

void PlayersDialog::draw_person(Rect row, const PadView& view, int seat) {
  Ui& ui = game_.ui();
  const auto group = row_group(ui, row);
  const std::string& name = view.match.display_name(seat);
  const bool gone = view.has_left(seat);
  const bool is_last = !gone && std::ranges::count(view.pad.columns, true, &pad::Column::here) == 1;
  const Rect side = row.cut_right(std::min(116.0F, row.width / 2), space::small);
  label(ui, row, name,
        {.font = gone ? font::body : font::body.bold(),
         .colour = gone ? colour::text_muted : colour::text,
         .may_shorten = true});
  const auto effect = ui.effect(concat(gone ? 1 : 0));
  const Button change{.id = concat("presence-", seat + 1),
                      // Translators: short buttons beside a player's name.
                      .text = gone ? tr("Rejoin") : tr_in("of a player", "Leave"),
                      .name = gone ? tr("{name} is back", name) : tr("{name} leaves", name),
                      .disabled = is_last};
  if (!button(ui, side, change)) return;
  game_.play(gone ? joining_move(view.pad, seat) : Pad::format({pad::Move::Kind::Leave, seat}));
}

void PlayersDialog::draw_name(const PadView& view, std::span<const std::string> known_people) {
  std::vector<std::string> absent(known_people.begin(), known_people.end());
  for (const int seat : view.seats) std::erase(absent, view.match.display_name(seat));
  auto name = name_dialog_.draw(
      game_.ui(), named_seat_ ? renaming_title(game_.ui(), view, *named_seat_) : tr("Who joins?"),
      tr("Played before"), absent);
  if (!name || named_seat_ >= view.pad.seats()) return;
  if (!named_seat_) return seat_newcomer(view, *std::move(name));
  game_.change([seat = *named_seat_, name](app::App& app, app::GameSession& session) {
    expect_ok(session.rename(seat, *name));
    app.games().remember(app::next_lineup(session.match()));
  });
}

// Someone who had left gets their own place back. A place in which nobody played is used again.
void PlayersDialog::seat_newcomer(const PadView& view, std::string name) {
  const auto first_seat = [&](const auto& is_wanted) {
    int seat = 0;
    while (seat < view.pad.seats() && (!view.has_left(seat) || !is_wanted(seat))) ++seat;
    return seat;
  };
  int seat = first_seat(
      [&](int each) { return likeness(view.match.player(each).name) == likeness(name); });
  if (seat == view.pad.seats())
    seat = first_seat([&](int each) { return !view.pad.column(each).takes_part(); });
  game_.change([seat, name = std::move(name)](app::App& app, app::GameSession& session) {
    Status seated = seat < session.match().setup().players ? session.rename(seat, name)
                                                           : session.add_player(name);
    if (seated) seated = session.play(joining_move(session.state<Pad>(), seat));
    if (!seated) return app.notices().tell(seated.error().message);
    app.games().remember(app::next_lineup(session.match()));
  });
}

}  // namespace chance::ui
