// Entering dice and marking a scorecard.
#include "ui/games/yahtzee/advisor/form_panels.hpp"

#include "ui/games/yahtzee/dice_row.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using app::AdvisorForm;

// Returns whether Undo has just been pressed.
bool draw_keypad(Ui& ui, Rect area, AdvisorForm& form, bool can_undo) {
  const auto group = row_group(ui, area);
  const Rect corner = area.cut_right(size::touch, space::tiny);
  if (const auto face = keypad(ui, area)) form.enter_die(*face);
  if (ui.key("Backspace")) form.erase_last_die();
  return button(ui, corner, tool_button("undo", "Undo", Icon::Undo).disabled_if(!can_undo));
}

Button clear_button(const AdvisorForm& form, bool worded) {
  return tool_button("clear", "New game", Icon::Restart, worded)
      .disabled_if(form == AdvisorForm::blank(form.rules));
}

void draw_card_controls(Ui& ui, Rect area, AdvisorForm& form) {
  const Button clear = clear_button(form, area.width >= 480);
  const Rect corner = area.cut_right(button_width(ui, clear), space::small);
  std::vector<yahtzee::RuleSet> offered;
  std::vector<std::string> titles;
  for (const yahtzee::Variant& variant : yahtzee::variants) {
    if (variant.game != variant_of(form.rules).game || variant.house_rule) continue;
    offered.push_back(*yahtzee::parse_rule_set(variant.id));
    titles.emplace_back(variant.title);
  }
  const auto chosen = static_cast<int>(std::ranges::find(offered, form.rules) - offered.begin());
  if (const auto picked = segmented(ui, area, "rules", "Rules", titles, chosen)) {
    form.rules = offered[*picked];
  }
  if (button(ui, corner, clear)) form = AdvisorForm::blank(form.rules);
}

}  // namespace

bool advisor_dice(Ui& ui, Rect area, std::string_view title, AdvisorForm& form, bool can_undo) {
  const bool headed = ui.shape() != Shape::Narrow;
  auto scope = panel(ui, area, headed ? title : "");
  Rect& room = scope.content;
  Rect last_row = room.cut_bottom(size::touch, space::small);
  const bool one_row = last_row.width > 500;
  const bool two_key_rows = last_row.width < 300;
  const Rect keys =
      one_row ? last_row.cut_left(last_row.width * 0.54F, space::large)
              : room.cut_bottom(two_key_rows ? 2 * size::touch + space::tiny : size::touch,
                                space::small);
  if (const auto place = dice_row(ui, room, {DiceRow::Use::Entering, form.dice}))
    form.dice[*place] = 0;
  const bool undo = draw_keypad(ui, keys, form, can_undo);

  const std::array<std::string, 3> rolls = {"1st roll", "2nd roll", "3rd roll"};
  const int last = yahtzee::rolls_per_turn - 1;
  if (const auto picked =
          segmented(ui, last_row, "roll", "These dice are the", rolls, last - form.rolls_left)) {
    form.rolls_left = last - *picked;
  }
  return undo;
}

bool has_choice_of_rules(const AdvisorForm& form) {
  return variant_of(form.rules).has_extra_yahtzees();
}

void advisor_new_game(Ui& ui, Rect rect, AdvisorForm& form) {
  if (button(ui, rect, clear_button(form, ui.is_roomy()))) form = AdvisorForm::blank(form.rules);
}

void advisor_scorecard(Ui& ui, Rect area, AdvisorForm& form) {
  const auto region = ui.open({.role = Role::Region, .name = "Scorecard", .rect = area});
  const Rect controls =
      has_choice_of_rules(form) ? area.cut_bottom(size::touch, space::small) : Rect{};
  const yahtzee::Situation shown{form.rules, {form.open, 0, form.yahtzee_scored}, form.dice};
  const Scorecards sheet{.cards = {app::CardModel(shown)},
                         .use = Scorecards::Use::Marking,
                         .upper_total = {{form.upper, !form.standing()}}};
  if (const auto cell = draw_scorecards(ui, area, sheet)) {
    if (cell->kind == CardCell::Kind::Box) form.toggle(cell->box);
    if (cell->kind == CardCell::Kind::Bonus) form.upper = cell->typed;
  }
  if (has_choice_of_rules(form)) draw_card_controls(ui, controls, form);
}

}  // namespace chance::ui
