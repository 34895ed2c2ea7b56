// Drawing the chart, and changing one figure of it.
#include "ui/games/farkle/house_rules_dialog.hpp"

#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/farkle/score_chart.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using farkle::HouseRules;
using farkle::Rule;
using farkle::RuleInfo;

constexpr std::array<Message, 2> preset_titles = {msg_in("house rules", "Standard"),
                                                  msg_in("house rules", "Simple")};

std::string rule_node_id(const RuleInfo& rule) { return concat("rule-", rule.option); }

// Of the number that was last entered for a rule; empty if there is none, or it will do.
std::string refusal_of(const NumberKeys& keys, const RuleInfo& rule) {
  const auto entry = keys.entry();
  if (!entry) return {};
  return *entry ? check_limits(rule, **entry).error().message : entry->error().message;
}

}  // namespace

std::string house_rules_in_brief(const HouseRules& rules) {
  const bool changed = rules != preset_rules(rules.preset);
  return concat(changed ? msg_in("house rules", "Own rules")
                        : preset_titles[static_cast<std::size_t>(rules.preset)],
                " · ", tr("To {target}", grouped(rules.target())));
}

void HouseRulesDialog::open(const HouseRules& rules) {
  open_ = true;
  edited_.reset();
  rules_ = rules;
}

const std::string& HouseRulesDialog::fault() const {
  return fault_.of(rules_, [this] { return check_rules(rules_).error().message; });
}

std::optional<HouseRules> HouseRulesDialog::draw(Ui& ui) {
  if (edited_) {
    draw_keys(ui, info_of(*edited_));
    return std::nullopt;
  }
  // The reason stands over the button, where it is seen however far the chart has scrolled.
  const std::string fault = this->fault();
  const float fault_height =
      fault.empty() ? 0 : paragraph_height(ui, dialog_width(ui), fault, font::small) + space::small;
  Dialog dialog(ui, {"house-rules", tr("House rules"), flow_.height(), size::touch + fault_height},
                open_);
  flow_.draw(ui, dialog.content(), [&](Rect& room) {
    draw_presets(ui, room.cut_top(size::touch, space::small));
    draw_aims(ui, room.cut_top(56, space::small));
    score_chart(
        ui, room.cut_top(score_chart_height(ui)), rules_,
        [&](Rect row, const RuleInfo& rule) { return rule_button(ui, row, rule); },
        tr("Tap any to change it"));
  });
  Rect footer = dialog.footer();
  paragraph(ui, footer.cut_top(fault_height), fault, {font::small, colour::coral});
  if (!button(ui, footer,
              primary_button("save-rules", tr("Use these rules")).disabled_if(!fault.empty())))
    return std::nullopt;
  open_ = false;
  return rules_;
}

// Neither is chosen once a rule has been changed, so a tap on one starts again from it.
void HouseRulesDialog::draw_presets(Ui& ui, Rect row) {
  const std::array<std::string, 2> titles = {preset_titles[0].text(), preset_titles[1].text()};
  const int chosen = rules_ == preset_rules(rules_.preset) ? static_cast<int>(rules_.preset) : -1;
  if (const auto picked = segmented(ui, row, "preset", tr("Start from"), titles, chosen))
    rules_ = preset_rules(static_cast<farkle::Preset>(*picked));
}

Colour HouseRulesDialog::rule_button(Ui& ui, Rect rect, const RuleInfo& rule) {
  const bool changed = rules_[rule.rule] != preset_rules(rules_.preset)[rule.rule];
  const std::string name = rule_in_words(rules_, rule.rule);
  const Interaction touch =
      ui.add({.role = Role::Button, .id = rule_node_id(rule), .name = name, .rect = rect});
  if (changed || touch.hovered || touch.held)
    ui.canvas().fill(rect.inset(2), colour::paper_green, space::small);
  if (changed) ui.canvas().outline(rect.inset(2), colour::ink_green, space::small);
  if (touch.activated) {
    edited_ = rule.rule;
    keys_.clear();
  }
  return changed ? colour::ink_green : colour::ink;
}

void HouseRulesDialog::draw_aims(Ui& ui, Rect row) {
  const auto group = row_group(ui, row);
  const auto write = [&](Rect tile, std::string_view title, std::string_view figure, Colour ink) {
    tile = tile.inset(space::tiny);
    draw_label(ui, tile.cut_top(20), title, {font::caption, colour::ink_muted, Align::Centre});
    draw_label(ui, tile, figure, {font::heading, ink, Align::Centre});
  };
  for (int column = 0; const Rule aim : {Rule::Target, Rule::FirstBank}) {
    const Rect tile = row.column(column++, 3, space::small);
    draw_paper(ui.canvas(), tile, size::control_radius);
    const Colour ink = rule_button(ui, tile, info_of(aim));
    write(tile, info_of(aim).title,
          rules_[aim] == 0 ? tr_in("first bank", "Any") : grouped(rules_[aim]), ink);
  }
  const Rect tile = row.column(2, 3, space::small);
  draw_paper(ui.canvas(), tile, size::control_radius);
  const Interaction touch = ui.add({.role = Role::Switch,
                                    .id = "rule-last-round",
                                    .name = tr("Last round"),
                                    .rect = tile,
                                    .pressed = rules_.last_round});
  const bool changed = rules_.last_round != preset_rules(rules_.preset).last_round;
  if (changed || touch.hovered || touch.held)
    ui.canvas().fill(tile.inset(2), colour::paper_green, space::small);
  if (changed) ui.canvas().outline(tile.inset(2), colour::ink_green, space::small);
  write(tile, tr("Last round"), rules_.last_round ? tr("Yes") : tr("No"),
        changed ? colour::ink_green : colour::ink);
  if (touch.activated) rules_.last_round = !rules_.last_round;
}

void HouseRulesDialog::draw_keys(Ui& ui, const RuleInfo& rule) {
  const bool low = ui.shape() == Shape::Short;
  const float top_height = low ? size::touch : 56;
  const float keys_height = low ? NumberKeys::least_height : 176;
  const float note_height = low ? 32 : 2 * wanted_line_height(ui, font::small);
  bool open = true;
  Dialog dialog(
      ui, {"house-rule", rule.title, top_height + note_height + keys_height + space::small}, open);
  Rect& room = dialog.content();
  Rect top = room.cut_top(top_height, space::tiny);
  draw_paper(ui.canvas(), top, size::control_radius);
  top = top.inset(space::medium, 0);
  draw_combination(ui.canvas(), top.cut_left(top.width * 0.58F), rule.example, 25, 1);
  label(ui, top, keys_.is_empty() ? rule_figure(rules_[rule.rule]) : keys_.shown(),
        {font::title, keys_.is_empty() ? colour::ink_muted : colour::ink, Align::Right});
  const std::string refusal = refusal_of(keys_, rule);
  const std::string limits =
      tr("A multiple of 50, from {least} to {most}.", grouped(rule.least), grouped(rule.most));
  paragraph(ui, room.cut_top(note_height, space::tiny), refusal.empty() ? limits : refusal,
            {font::small, refusal.empty() ? colour::text_muted : colour::coral});

  const char* const zero =
      rule.rule == Rule::FirstBank ? tr_in("first bank", "Any") : tr("No score");
  const bool untouched = keys_.is_empty();
  const bool entered =
      keys_.draw(ui, room.cut_top(keys_height), {true, rule.least == 0 ? zero : "", tr("OK")});
  // OK with nothing typed keeps the figure.
  if (entered && (*keys_.entry() || !untouched)) {
    if (!refusal_of(keys_, rule).empty()) return ui.announce(refusal_of(keys_, rule));
    rules_[rule.rule] = **keys_.entry();
    if (!fault().empty()) ui.announce(fault());
  }
  if (open && !entered) return;
  edited_.reset();
  ui.focus(rule_node_id(rule));
}

}  // namespace chance::ui
