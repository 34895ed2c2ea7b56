// Placing and following the link to an experiment.
#include "ui/screens/table/odds_link.hpp"

#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/fitting.hpp"

namespace chance::ui {

void odds_button(Ui& ui, Rect rect, const OddsLink& link) {
  app::Route route{"odds", {{"experiment", std::string(link.experiment)}}};
  if (!link.dice.empty()) route.parameters.push_back({"dice", std::string(link.dice)});
  if (button(ui, rect,
             {.id = concat("odds-of-", link.experiment),
              .name = link.name.text(),
              .icon = Icon::Odds,
              .emphasis = Emphasis::Quiet,
              .address = route.fragment()})) {
    ui.act(app::go(route));
  }
}

void odds_link(Ui& ui, Rect panel, std::string_view heading, const OddsLink& link) {
  Rect row = panel.inset(ui.padding()).cut_top(space::huge).inset(0, -space::small);
  row.cut_left(wanted_width(ui, heading, font::heading) + space::tiny);
  odds_button(ui, row.cut_left(row.height), link);
}

}  // namespace chance::ui
