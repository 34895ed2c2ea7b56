// The questions' panel, and the dialog in which you are chosen.
#include "ui/screens/history/people_questions.hpp"

#include <algorithm>
#include <vector>

#include "app/history/people.hpp"
#include "app/history/people_actions.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/play/people_chips.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr Message who_is_you = msg("Which player is you?");

std::string describe_you(const std::string& name) {
  return name.empty() ? tr("Nobody is chosen as you.") : tr("You are {name}.", shown_name(name));
}

// Those who have played most, if there are very many.
std::vector<std::string> candidates_for_you(const app::People& people) {
  constexpr std::size_t most_choices = 40;
  std::vector<app::People::Person> here(people.all().begin(), people.all().end());
  std::erase_if(here, [](const app::People::Person& person) { return !person.plays_here; });
  while (here.size() > most_choices)
    here.erase(std::ranges::min_element(here, {}, &app::People::Person::games));
  std::vector<std::string> names;
  names.reserve(here.size());
  for (app::People::Person& person : here) names.push_back(std::move(person.name));
  return names;
}

}  // namespace

void PeopleQuestions::draw(Rect& room) {
  const app::People& people = app().history().people();
  const auto& pair = near_miss_.of(app().history().listing(), [&] { return people.near_miss(); });
  // This comes first, as its answer may leave only one person.
  if (pair) {
    flow_.panel(ui(), room, tr("One person?"),
                [&](Rect& inside) { ask_if_one(inside, pair->first, pair->second); });
  } else if (people.must_ask_who()) {
    flow_.panel(ui(), room, who_is_you.text(), [this](Rect& inside) { ask_who(inside); });
  }
}

void PeopleQuestions::ask_if_one(Rect& room, const std::string& name, const std::string& other) {
  flow_paragraph(ui(), room,
                 tr("Are {name} and {other} the same player?", shown_name(name), shown_name(other)),
                 {.may_shorten = true});
  const Rect row = room.cut_top(size::touch);
  const auto buttons = row_group(ui(), row);
  // Each question has buttons of its own, so that a double tap does not answer the next.
  const bool two = button(ui(), row.column(0, 2, space::small),
                          {concat("two-people-", answered_), tr("Two people")});
  const bool one = button(ui(), row.column(1, 2, space::small),
                          primary_button(concat("one-person-", answered_), tr("One person")));
  if (!one && !two) return;
  ++answered_;
  ui().act(one ? app::rename_person(name, other) : app::keep_apart(name, other));
}

void PeopleQuestions::ask_who(Rect& room) {
  flow_paragraph(ui(), room, tr("Say who you are to see your own results."),
                 {font::small, colour::text_muted});
  if (button(ui(), room.cut_top(size::touch), primary_button("choose-you", tr("Choose my name"))))
    choosing_ = true;
}

void PeopleQuestions::draw_you(Rect& room) {
  const app::People& people = app().history().people();
  if (!app().settings().get().identities.you) return;
  Rect row = room.cut_top(size::touch, space::small);
  const Button change{
      .id = "change-you", .text = tr_in("verb", "Change"), .name = tr("Change who you are")};
  if (button(ui(), row.cut_right(button_width(ui(), change), space::small), change))
    choosing_ = true;
  label(ui(), row, describe_you(people.you()), {.may_shorten = true});
}

void PeopleQuestions::draw_dialog() {
  if (!choosing_) return;
  const std::string title = who_is_you.text();
  Dialog dialog(ui(), {"you-dialog", title, dialog_flow_.height(), size::touch}, choosing_);
  std::optional<std::string> chosen;
  dialog_flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    const app::People& people = app().history().people();
    const std::vector<Player> you(people.you().empty() ? 0 : 1, {people.you()});
    chosen =
        people_chips(ui(), room, tr("You can change this later."), candidates_for_you(people), you);
  });
  if (button(ui(), dialog.footer(), {"nobody-is-you", tr("None of them")})) chosen = "";
  if (!chosen) return;
  choosing_ = false;
  ui().announce(describe_you(*chosen));
  ui().act(app::choose_you(*std::move(chosen)));
}

}  // namespace chance::ui
