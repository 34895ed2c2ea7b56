// Saying who won, in the room that there is.
#include "ui/games/pad/pad_result.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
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

std::string spoken_outcome(const PadView& view) {
  if (view.leaders.size() < 2) return brief_outcome(view);
  std::vector<std::string> names;
  names.reserve(view.leaders.size());
  for (const int seat : view.leaders) names.push_back(view.match.display_name(seat));
  return tr_n("{names} tie with {count} point!", "{names} tie with {count} points!",
              view.total(view.leaders.front()), and_list(names));
}

struct OutcomeWords {
  std::string headline;
  std::string tally;
  Font large;
  Font small;

  float height(Ui& ui, float width) const {
    return paragraph_height(ui, width, headline, large) + paragraph_height(ui, width, tally, small);
  }
};

// If even small type needs more room than `rect`, the words scroll.
void draw_outcome(OpenGame& game, const PadView& view, Rect rect, Rect again,
                  const OutcomeWords& words, Align align) {
  Ui& ui = game.ui();
  game.tell_end(spoken_outcome(view));
  {
    const float height = words.height(ui, rect.width);
    const auto scroll = ui.scroll("ending", "", rect, height);
    Rect room = scroll.content.centred(rect.width, height);
    flow_paragraph(ui, room, words.headline,
                   {words.large, colour::gold, align, Role::Heading, true}, 0);
    paragraph(ui, room, words.tally, {words.small, colour::text_muted, align, Role::Text, true});
  }
  if (button(ui, again, primary_button("again", tr("Rematch")))) game.rematch();
}

}  // namespace

void draw_pad_result(OpenGame& game, Rect rect, const PadView& view) {
  Ui& ui = game.ui();
  draw_panel(ui.canvas(), rect);
  const auto region =
      ui.open({.role = Role::Region, .name = tr("Result"), .rect = rect, .look = "panel"});
  rect = rect.inset(ui.padding());
  const Rect again = rect.cut_bottom(size::main_action, space::small);
  OutcomeWords words{brief_outcome(view), game.tally(), font::title, font::small};
  for (const Font smaller : {font::heading, font::body.bold()}) {
    if (words.height(ui, rect.width) > rect.height) words.large = smaller;
  }
  draw_outcome(game, view, rect, again, words, Align::Centre);
}

void cut_pad_result(OpenGame& game, Rect& area, float spare, const PadView& view) {
  Ui& ui = game.ui();
  const bool beside = area.is_wide();
  const bool roomy = ui.is_roomy();
  const float gap = roomy || beside ? ui.gap() : space::tiny;
  const float button_width = roomy ? 200 : 96;
  const float width = beside ? (roomy ? 280 : 140) : area.width - button_width - space::small;
  const float least_height = roomy ? 96 : 58;
  const float most_height = beside
                                ? std::min(area.height, 400.0F) - size::main_action - space::small
                                : std::max(least_height, spare - gap);

  OutcomeWords words{brief_outcome(view), game.tally(),
                     roomy ? (beside ? font::title : font::heading) : font::body.bold(),
                     roomy ? font::body : font::caption};
  if (words.height(ui, width) > most_height)
    words.large = (roomy ? font::body : font::small).bold();

  Rect rect =
      beside ? area.cut_right(width, gap).centred(width, 400)
             : area.cut_bottom(std::clamp(words.height(ui, width), least_height, most_height), gap);
  const auto region =
      ui.open({.role = Role::Region, .name = tr("Result"), .rect = rect, .look = "panel"});
  const Rect again = beside ? rect.cut_bottom(size::main_action, space::small)
                            : rect.cut_right(button_width, space::small)
                                  .centred(button_width, size::touch + space::tiny);
  draw_outcome(game, view, rect, again, words, beside ? Align::Centre : Align::Left);
}

}  // namespace chance::ui
