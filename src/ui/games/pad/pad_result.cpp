// Saying who won, in the room that there is.
#include "ui/games/pad/pad_result.hpp"

#include "app/play/outcome.hpp"
#include "base/message.hpp"
#include "ui/play/verdict.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// The card shows who has tied, and ten names would not fit.
std::string brief_outcome(const PadView& view) {
  const int seat = view.leaders.empty() ? view.seats.front() : view.leaders.front();
  const std::string& name = view.match.display_name(seat);
  const int points = view.total(seat);
  if (view.leaders.empty())
    return tr_n("{name} scored {count} point.", "{name} scored {count} points.", points, name);
  if (view.leaders.size() > 1)
    return tr_n("A tie at {count} point!", "A tie at {count} points!", points);
  return tr_n("{name} wins with {count} point!", "{name} wins with {count} points!", points, name);
}

void pad_rematch_button(OpenGame& game, Rect rect) {
  if (button(game.ui(), rect, primary_button("again", tr("Rematch")))) game.rematch();
}

}  // namespace

bool draw_pad_result(OpenGame& game, Rect area, bool beside_card) {
  Ui& ui = game.ui();
  Rect ways_on = beside_card ? area.cut_bottom(size::main_action, ui.gap()) : cut_ways_on(ui, area);
  const auto region = ui.open({.role = Role::Region, .id = "result", .name = tr("Result")});
  Verdict(game, area).draw(area);
  pad_rematch_button(game, ways_on.cut_top(size::main_action, space::small));
  return !beside_card && button(ui, ways_on, {"scorecard", tr("Scorecard"), "", Icon::Grid});
}

bool draw_brief_result(OpenGame& game, Rect rect, const PadView& view) {
  Ui& ui = game.ui();
  game.tell_end(app::outcome_in_points(view.match));
  const auto region =
      ui.open({.role = Role::Region, .name = tr("Result"), .rect = rect, .look = "panel"});
  constexpr float buttons_width = 96 + space::tiny + size::touch;
  const bool is_strip = rect.height < 2 * size::main_action;
  Rect buttons =
      is_strip ? rect.cut_right(buttons_width, space::small).centred(buttons_width, size::touch)
               : rect.cut_bottom(size::touch, space::small);
  const std::string outcome = brief_outcome(view);
  const Font font = is_strip ? font::body.bold() : font::heading;
  paragraph(ui, rect.centred(rect.width, paragraph_height(ui, rect.width, outcome, font)), outcome,
            {font, colour::gold, is_strip ? Align::Left : Align::Centre, Role::Heading, true});
  const auto group = row_group(ui, buttons);
  const Rect whole = buttons.cut_right(size::touch, space::tiny);
  pad_rematch_button(game, buttons);
  return button(ui, whole, tool_button("to-ranking", tr("Ranking"), Icon::Trophy));
}

}  // namespace chance::ui
