// The form for a new game.
#include "ui/play/lineup_dialog.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"
#include "ui/play/people_chips.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// An empty field is no fault: it stands for the default name.
std::string name_fault(std::string_view name) {
  const Status named = trim(name).empty() ? Status() : check_name(trim(name));
  return named ? "" : named.error().message;
}

std::string name_field_id(int seat) { return concat("name-", seat + 1); }

// In a game for one or two, the first seat is the player's own.
bool may_be_bot(const GameInfo& game, int seat) {
  return !game.bots.empty() && (seat > 0 || game.most_players > 2);
}

// "Skilled bot" or "Skilled bot 2"; for a person, "Player 3" or nothing.
bool has_usual_name(const Player& player) {
  if (player.is_person()) return trim(player.name).empty() || app::is_default_name(player.name);
  return is_named_for(player.name, player.bot);
}

// A bot never takes a person's name, but one typed for a bot stays. `bot` is empty for a person.
void change_kind(int seat, Player& player, std::string_view bot) {
  if ((player.is_person() && !bot.empty()) || has_usual_name(player)) {
    player.name = app::default_name(seat, bot);
  }
  player.bot = bot;
}

bool has_name(const app::Lineup& lineup, std::string_view name) {
  return std::ranges::count(lineup.players, name, &Player::name) > 0;
}

// "Skilled bot", "Skilled bot 2".
void number_twin_bots(app::Lineup& lineup) {
  for (int seat = 0; Player& player : lineup.players) {
    const bool twin = std::count(lineup.players.begin(), lineup.players.begin() + seat, player) > 0;
    const std::string usual = app::default_name(seat++, player.bot);
    if (!twin || player.is_person() || player.name != usual) continue;
    int number = 2;
    while (has_name(lineup, concat(usual, ' ', number))) ++number;
    player.name = concat(usual, ' ', number);
  }
}

// The players as they will be recorded.
app::Lineup with_names_settled(app::Lineup lineup) {
  for (int seat = 0; Player& player : lineup.players) {
    player.name = std::string(trim(player.name));
    if (player.name.empty()) player.name = app::default_name(seat, player.bot);
    ++seat;
  }
  number_twin_bots(lineup);
  return lineup;
}

// Empty unless the game will have to number some players to tell them apart.
std::string twins_note(const app::Lineup& lineup) {
  std::vector<std::string> names;
  names.reserve(lineup.players.size());
  for (const Player& player : lineup.players) names.push_back(printable(shown_name(player.name)));
  std::vector<std::string> numbered = display_names(names);
  std::erase_if(numbered,
                [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
  if (numbered.size() < 2) return {};
  return tr("Names that look alike will be shown as {names}.", join(numbered, ", "));
}

// Someone who is at the table leaves it. Anyone else takes a seat that has no name yet, or a new
// one, or a bot's; in a game for one, that of whoever a tap brings back. Returns false if none is
// free.
bool toggle_person(const GameInfo& game, app::Lineup& lineup, const std::string& name,
                   std::span<const std::string> known_people) {
  std::vector<Player>& players = lineup.players;
  const auto seated = std::ranges::find_if(players, [&](const Player& player) {
    return player.is_person() && likeness(player.name) == likeness(name);
  });
  if (seated != players.end()) {
    const int seat = static_cast<int>(seated - players.begin());
    seated->name = app::default_name(seat, "");
    if (players.size() > 2) players.erase(seated);
    return true;
  }
  const auto take_seat = [&](const auto& is_free) {
    const auto seat = std::ranges::find_if(players, is_free);
    if (seat != players.end()) *seat = {name};
    return seat != players.end();
  };
  if (take_seat(
          [&](const Player& player) { return player.is_person() && has_usual_name(player); })) {
    return true;
  }
  if (std::ssize(players) < game.most_players) {
    players.push_back({name});
    return true;
  }
  return take_seat(has_usual_name) || take_seat([&](const Player& player) {
           return game.most_players == 1 && std::ranges::count(known_people, player.name) > 0;
         });
}

// Scrolls by as much as has been added above a control, so that it stays under the finger.
void keep_in_place(Ui& ui, float growth) {
  const Node* const area = ui.frame().find("lineup-content");
  if (growth > 1 && area != nullptr) ui.scroll_to(area->id, area->range.value + growth);
}

}  // namespace

std::string_view draw_question(Ui& ui, Rect& room, const LineupForm::Question& question,
                               std::string_view value) {
  std::vector<std::string> texts;
  std::size_t chosen = 0;
  for (const LineupForm::Choice& choice : question.choices) {
    if (choice.value == value) chosen = texts.size();
    texts.emplace_back(choice.text);
  }
  label(ui, room.cut_top(space::huge, space::tiny), question.text, {font::small.bold()});
  constexpr std::size_t most_in_a_row = 4;
  const std::size_t per_row = texts.size() > most_in_a_row ? (texts.size() + 1) / 2 : texts.size();
  std::size_t picked = chosen;
  for (std::size_t first = 0; first < texts.size(); first += per_row) {
    const auto row = std::span(texts).subspan(first, std::min(per_row, texts.size() - first));
    const auto index =
        segmented(ui, room.cut_top(size::touch, space::tiny),
                  concat("option-", question.option, first == 0 ? "" : "-more"), question.text, row,
                  static_cast<int>(chosen) - static_cast<int>(first));
    if (index) picked = first + static_cast<std::size_t>(*index);
  }
  flow_paragraph(ui, room, question.choices[chosen].explanation, {font::small, colour::text_muted});
  return question.choices[picked].value;
}

bool further_button(Ui& ui, Rect row, std::string_view title, std::string_view summary) {
  // Translators: "House rules: Standard · To 10,000".
  std::string name = tr("{title}: {summary}", title, summary);
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = "further",
                                    .name = std::move(name),
                                    .rect = row,
                                    .look = "action"});
  draw_control_face(ui.canvas(), row, touched(colour::control, touch));
  row = row.inset(space::medium, space::tiny);
  draw_icon(ui.canvas(), row.cut_right(20, space::tiny), Icon::Next, colour::text);
  draw_label(ui, row.cut_top(row.height * 0.45F), title, {font::caption, colour::text_muted});
  draw_label(ui, row, summary, {.font = font::body.bold(), .may_shorten = true});
  return touch.activated;
}

void add_default_player(app::Lineup& lineup) {
  // The lowest number that nobody has, which after a removal is not the new seat's.
  int number = static_cast<int>(lineup.players.size());
  while (has_name(lineup, app::default_name(number, ""))) ++number;
  lineup.players.push_back({app::default_name(number, "")});
}

void replace_bots(app::Lineup& lineup) {
  for (int seat = 0; Player& player : lineup.players) change_kind(seat++, player, "");
}

std::string& option_of(app::Lineup& lineup, std::string_view name) {
  for (Option& option : lineup.options) {
    if (option.name == name) return option.value;
  }
  return lineup.options.emplace_back(Option{std::string(name), ""}).value;
}

void LineupDialog::open(app::Lineup lineup) {
  lineup_ = std::move(lineup);
  stood_down_.clear();
  typed_.clear();
  table_was_full_ = further_open_ = false;
  open_ = true;
}

bool LineupDialog::draw(Ui& ui, const GameInfo& game,
                        const std::function<MakeLineupForm>& make_form,
                        std::span<const std::string> known_people) {
  const app::Lineup before = lineup_;
  const LineupForm form = make_form ? make_form(before) : LineupForm{};
  if (further_open_ && form.further) {
    further_open_ = form.further->draw(lineup_);
    if (!further_open_) ui.focus("further");
    return false;
  }
  // A dialog that changed its height with a tap on a name or a game would move them from under the
  // finger.
  float least_height = game.most_players > 2 && !known_people.empty() ? 520 : 0;
  if (form.game) least_height = (game.bots.empty() ? 560 : 700) + (known_people.empty() ? 0 : 160);
  Dialog dialog(ui, {"lineup", tr("New game"), flow_.height(), size::touch, least_height}, open_);
  bool submitted = false;
  const float height_before = flow_.height();
  flow_.draw(ui, dialog.content(), [&](Rect& room) {
    const std::string_view game_value =
        form.game ? draw_question(ui, room, form.game->question, form.game->chosen) : "";
    if (form.further && further_button(ui, room.cut_top(size::main_action, space::medium),
                                       form.further->title, form.further->summary)) {
      form.further->open();
      further_open_ = true;
    }
    const std::size_t seats = lineup_.players.size();
    const std::string_view heading =
        table_was_full_ ? tr("No seat is free. Clear a name first.") : tr("Who is playing?");
    if (const auto name = people_chips(ui, room, heading, known_people, lineup_.players)) {
      table_was_full_ = !toggle_person(game, lineup_, *name, known_people);
      if (table_was_full_) ui.announce(tr("No seat is free."));
    }
    submitted = draw_players(ui, room, game, form.ladder);
    if (lineup_.players.size() < seats) stood_down_.clear();
    if (form.offers_real_dice && toggle(ui, room.cut_top(size::touch, space::small), "real-dice",
                                        tr("Real dice: just keep score"), lineup_.real_dice)) {
      lineup_.real_dice = !lineup_.real_dice;
    }
    for (const LineupForm::Question& question : form.questions) {
      std::string& value = option_of(lineup_, question.option);
      value = draw_question(ui, room, question, value);
    }
    // Last, or the questions of the game that is left would put their options back.
    if (form.game && game_value != form.game->chosen) form.game->choose(lineup_, game_value);
  });
  if (ui.focused() == "add-player") keep_in_place(ui, flow_.height() - height_before);
  if (form.reconcile != nullptr && lineup_ != before) form.reconcile(before, lineup_);

  const bool pressed = button(ui, dialog.footer(), primary_button("start", tr("Start")));
  return (pressed || submitted) && finish(ui);
}

bool LineupDialog::draw_players(Ui& ui, Rect& room, const GameInfo& game, const Ladder& ladder) {
  const int count = static_cast<int>(lineup_.players.size());
  bool submitted = false;
  std::optional<int> removed;
  for (int seat = 0; seat < count; ++seat) {
    Rect row = room.cut_top(size::touch, space::tiny);
    const Rect corner =
        count > game.least_players ? row.cut_right(size::touch, space::tiny) : Rect{};
    submitted = draw_name(ui, room, row, seat) || submitted;
    if (count > game.least_players &&
        button(ui, corner,
               tool_button(concat("remove-", seat + 1), tr("Remove player {number}", seat + 1),
                           Icon::Trash))) {
      removed = seat;
    }
    if (may_be_bot(game, seat)) draw_kind(ui, room, game, seat, seat == 0 ? Ladder() : ladder);
    room.cut_top(space::medium);
  }
  if (const std::string note = ladder.text(); !note.empty() && count > 1) {
    flow_paragraph(ui, room, note, {font::small, colour::text_muted});
  }
  if (const std::string note = twins_note(with_names_settled(lineup_)); !note.empty()) {
    flow_paragraph(ui, room, note,
                   {.font = font::small, .colour = colour::gold, .may_shorten = true});
  }
  if (removed) lineup_.players.erase(lineup_.players.begin() + *removed);
  if (count < game.most_players &&
      button(ui, room.cut_top(size::touch, space::medium),
             {.id = "add-player", .text = tr("Add a player"), .icon = Icon::Plus})) {
    add_default_player(lineup_);
  }
  return submitted;
}

bool LineupDialog::draw_name(Ui& ui, Rect& room, Rect row, int seat) {
  std::string& name = lineup_.players[static_cast<std::size_t>(seat)].name;
  const std::string fault = name_fault(name);
  // A default name stays one until it is edited, and is not translated under the typing fingers.
  std::string text = name == typed_ ? name : shown_name(name);
  const FieldChange change = text_field(ui, row,
                                        {.id = name_field_id(seat),
                                         .name = tr("Player {number}’s name", seat + 1),
                                         .invalid = !fault.empty()},
                                        text);
  if (change.edited) {
    name = typed_ = text;
    table_was_full_ = false;
  }
  if (!fault.empty()) flow_paragraph(ui, room, fault, {font::small, colour::coral}, space::tiny);
  return change.submitted;
}

void LineupDialog::draw_kind(Ui& ui, Rect& room, const GameInfo& game, int seat,
                             const Ladder& ladder) {
  Player& player = lineup_.players[static_cast<std::size_t>(seat)];
  const auto picked = kind_choice(ui, room, game, seat, player.bot, ladder);
  if (!picked || picked == player.bot) return;

  if (player.is_person() && !has_usual_name(player)) stood_down_[seat] = player.name;
  change_kind(seat, player, *picked);
  if (!player.is_person() || !has_usual_name(player)) return;
  const auto earlier = stood_down_.extract(seat);
  if (earlier && !has_name(lineup_, earlier.mapped())) player.name = earlier.mapped();
}

bool LineupDialog::finish(Ui& ui) {
  for (int seat = 0; const Player& player : lineup_.players) {
    if (const std::string fault = name_fault(player.name); !fault.empty()) {
      ui.announce(fault);
      ui.focus(name_field_id(seat));
      return false;
    }
    ++seat;
  }
  lineup_ = with_names_settled(std::move(lineup_));
  open_ = false;
  ui.focus(Focus::main_action);
  return true;
}

}  // namespace chance::ui
