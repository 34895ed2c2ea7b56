// The dialogs behind a name in the standings.
#include "ui/screens/history/person_editor.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "app/history/people.hpp"
#include "app/history/people_actions.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "base/letters.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::size_t most_other_people = 12;
constexpr std::size_t games_at_a_time = 10;

// "Sam 2", or the first such name that nobody has.
std::string name_for_namesake(const app::People& people, const std::string& person) {
  for (int number = 2;; ++number) {
    std::string name = concat(letters_within(person, limits::name_characters - 4), ' ', number);
    if (!people.has(name)) return name;
  }
}

}  // namespace

void PersonEditor::close() {
  asking_to_merge_ = picking_games_ = false;
  rename_.close();
  namesake_.close();
}

bool PersonEditor::draw_other_names(Rect& room, const std::string& person) {
  std::map<std::pair<bool, std::string>, std::vector<app::NameLink>> groups;
  for (const app::NameLink& link : app().history().people().links_to(person))
    groups[{!link.game.empty(), likeness(link.name)}].push_back(link);
  bool undone = false;
  for (int index = 0; const auto& [key, links] : groups) {
    const std::string name = in_quotes(shown_name(links.front().name));
    const std::string text =
        key.first ? tr_n("Includes {count} game played as {name}",
                         "Includes {count} games played as {name}", links.size(), name)
                  : tr("Includes the games played as {name}", name);
    const Button undo{.id = concat("undo-link-", index++),
                      .text = tr_in("a merge of names", "Undo"),
                      .name = tr("Undo: {what}", text)};
    const float undo_width = button_width(ui(), undo);
    const float height =
        paragraph_height(ui(), room.width - undo_width - space::small, text, font::small);
    Rect row = room.cut_top(std::max(size::touch, height), space::small);
    const Rect place = row.cut_right(undo_width, space::small);
    paragraph(ui(), row.centred(row.width, height), text,
              {.font = font::small, .may_shorten = true});
    if (!button(ui(), place.centred(place.width, size::touch), undo)) continue;
    ui().act(app::undo_links(links));
    ui().announce(tr("Those games count for {name} again.", name));
    undone = true;
  }
  return undone;
}

bool PersonEditor::draw_buttons(Rect row, const std::string& person) {
  const auto buttons = row_group(ui(), row);
  const bool renames = button(ui(), row.cut_left(row.width * 0.58F, space::small),
                              {"rename", tr("Rename or merge")});
  // Translators: two people who have one name.
  const bool parts = button(ui(), row, {"tell-apart", tr("Tell apart")});
  if (!renames && !parts) return false;
  person_ = person;
  others_.clear();
  const app::People& people = app().history().people();
  for (const app::People::Person& other : people.all()) {
    const bool is_offered = other.name != person && other.name == people.name_of(other.name);
    if (is_offered && others_.size() < most_other_people) others_.push_back(other.name);
  }
  if (renames) rename_.open(person);
  picking_games_ = parts;
  most_games_ = games_at_a_time;
  picked_.clear();
  return true;
}

void PersonEditor::draw_dialogs() {
  if (rename_.is_open()) return rename_dialog();
  if (asking_to_merge_) return merge_dialog();
  if (picking_games_) return games_dialog();
  if (namesake_.is_open()) namesake_dialog();
}

void PersonEditor::rename_dialog() {
  const auto name = rename_.draw(ui(), tr("Rename in every game"), tr("Or merge with"), others_);
  if (!name) return;
  const app::People& people = app().history().people();
  asking_to_merge_ = people.has(*name) && !people.are_one(*name, person_);
  merge_into_ = people.name_of(*name);
  if (!asking_to_merge_) ui().act(app::rename_person(person_, *name));
}

void PersonEditor::merge_dialog() {
  const std::string question =
      tr("The games of {name} will count as those of {other}, except any in which both played. "
         "You can undo this.",
         in_quotes(shown_name(person_)), in_quotes(shown_name(merge_into_)));
  if (confirm(ui(), tr("Merge these two?"), question, tr("Merge"), asking_to_merge_))
    ui().act(app::rename_person(person_, merge_into_));
}

void PersonEditor::games_dialog() {
  Dialog dialog(ui(),
                {"games-dialog", tr("Two people, one name"), games_flow_.height(), size::touch},
                picking_games_);
  games_flow_.draw(ui(), dialog.content(), [this](Rect& room) {
    flow_paragraph(ui(), room, tr("Which games did the other {name} play?", shown_name(person_)),
                   {.may_shorten = true});
    std::size_t listed = 0;
    for (const app::Summary* game : app().history().people().games()) {
      const auto seat = std::ranges::find(game->seats, person_, &app::Summary::Seat::name);
      if (seat == game->seats.end() || seat->is_bot || game->has(app::Summary::Mark::Imported))
        continue;
      if (listed++ < most_games_) {
        game_switch(room, *game);
        continue;
      }
      if (button(ui(), room.cut_top(size::touch), {"more-games", tr("Older games")}))
        most_games_ += games_at_a_time;
      break;
    }
  });
  if (!button(ui(), dialog.footer(),
              primary_button("name-namesake", tr("Name the other")).disabled_if(picked_.empty())))
    return;
  picking_games_ = false;
  namesake_.open(name_for_namesake(app().history().people(), person_));
}

void PersonEditor::game_switch(Rect& room, const app::Summary& game) {
  const std::string result = app::describe_result(game).sentence();
  const std::string detail =
      concat(app::title_of(game), " · ", app::describe_day(app().clock(), game.ended));
  const bool on = std::ranges::count(picked_, game.id) > 0;
  const float line = wanted_line_height(ui(), font::small);
  Rect row = room.cut_top(2 * (line + space::small), space::tiny);
  const Interaction touch = ui().add({.role = Role::Button,
                                      .id = "pick-" + game.id,
                                      .name = concat(result, " · ", detail),
                                      .rect = row,
                                      .pressed = on});
  draw_control_face(ui().canvas(), row, touched(on ? colour::chosen : colour::control, touch));
  row = row.inset(space::medium, space::small);
  const Colour ink = on ? colour::on_chosen : colour::text;
  const Rect tick = row.cut_right(24, space::small).centred(24, 24);
  ui().canvas().outline(tick, ink, space::tiny, 1.5F);
  if (on) draw_icon(ui().canvas(), tick.inset(2, 2), Icon::Check, ink);
  draw_label(ui(), row.cut_top(line), result,
             {.font = font::small.bold(), .colour = ink, .may_shorten = true});
  draw_label(ui(), row, detail, {.font = font::caption, .colour = ink, .may_shorten = true});
  if (touch.activated && std::erase(picked_, game.id) == 0) picked_.push_back(game.id);
}

void PersonEditor::namesake_dialog() {
  const auto name = namesake_.draw(ui(), tr("The other’s name"), tr("Or choose"), others_);
  if (!name) return;
  if (app().history().people().are_one(*name, person_))
    return namesake_.refuse(ui(), tr("The two need different names. Add an initial, perhaps."));
  ui().act(app::hand_over(person_, picked_, *name));
}

}  // namespace chance::ui
