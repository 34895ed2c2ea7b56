// The rules in words, round the chart of scores.
#include "ui/games/farkle/how_to_play.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "ui/games/farkle/score_chart.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void help_paragraph(Ui& ui, Rect& room, std::string_view text) {
  flow_paragraph(ui, room, text, {ui.is_roomy() ? font::body : font::small}, space::medium);
}

}  // namespace

void explain_house_rules(Ui& ui, Rect& room, const farkle::HouseRules& rules) {
  const std::string target = grouped(rules.target());
  const int first_bank = rules[farkle::Rule::FirstBank];
  help_paragraph(
      ui, room,
      sentences({rules.last_round ? tr("Once someone has banked {target}, each other player has "
                                       "one last turn to pass the leader.",
                                       target)
                                  : tr("The first to bank {target} wins.", target),
                 first_bank > 0
                     ? tr("Your first bank must be at least {points}.", grouped(first_bank))
                     : ""}));
  Rect paper = room.cut_top(score_chart_height(ui), space::medium);
  paper.cut_right(space::tiny);  // for the scroll bar
  score_chart(ui, paper, rules);
}

void farkle_help(Ui& ui, Rect& room, const farkle::HouseRules& rules) {
  help_paragraph(ui, room,
                 tr("Roll six dice, and tap at least one that scores. Then bank the turn’s total, "
                    "or roll the rest for more. A roll in which nothing scores is a farkle, and "
                    "loses that total."));
  explain_house_rules(ui, room, rules);
  help_paragraph(ui, room,
                 tr("Dice score together only if they come from one roll. When all six have "
                    "scored you have hot dice, and may roll all six again."));
  help_paragraph(ui, room,
                 tr("A bank can be undone until the next roll. A hint, or an undo after a roll, "
                    "marks the game as assisted."));
  if (ui.is_roomy()) {
    help_paragraph(ui, room, tr("With a keyboard, 1 to 6 keep a die, R rolls and B banks."));
  }
}

}  // namespace chance::ui
