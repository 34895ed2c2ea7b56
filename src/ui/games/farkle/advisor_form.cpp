// The Advisor's form for Farkle: two scores, the turn's total and the house rules.
#include <algorithm>
#include <array>

#include "app/farkle/advisor.hpp"
#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/farkle/solver/solve_job.hpp"
#include "ui/coach/advisor.hpp"
#include "ui/games/farkle/coaching.hpp"
#include "ui/games/farkle/house_rules_dialog.hpp"
#include "ui/games/farkle/wording.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using app::FarkleQuestion;

class FarkleForm final : public AdvisorForm, Part {
 public:
  using Part::Part;

  app::Route route() const override { return asked_.route(); }
  app::Route blank() const override { return FarkleQuestion{asked_.rules}.route(); }

  Status read(const app::Route& route) override {
    const auto read = FarkleQuestion::from_route(route);
    if (!read) return read.error();
    asked_ = *read;
    return {};
  }

  std::span<Face> dice() override { return asked_.dice; }

  Choices roll() const override {
    Choices counts{tr("Dice left"), {}, farkle::all_dice - static_cast<int>(asked_.dice.size())};
    counts.titles.push_back(tr_n("{count} die", "{count} dice", farkle::all_dice));
    for (int count = farkle::all_dice - 1; count > 0; --count)
      counts.titles.push_back(concat(count));
    return counts;
  }

  void set_roll(int chosen) override {
    asked_.dice.resize(static_cast<std::size_t>(farkle::all_dice - chosen));
  }

  std::string draw_heading(Rect& /*row*/) override { return tr("Farkle Advisor"); }

  // The tab shows the turn's total, which changes with each move.
  std::vector<std::string> sheets() const override {
    const Result<int> total = app::read_points(asked_.turn_total);
    if (!total || *total == 0) return {tr("Scores")};
    return {tr("Scores · {points} this turn", grouped(*total))};
  }

  void draw_sheet(Rect area, int /*sheet*/) override {
    const float gap = ui().is_roomy() ? space::large : space::tiny;
    const auto scope = panel(ui(), area, ui().is_roomy() ? tr("Scores") : "");
    Rect room = scope.content;
    room.height = std::min(room.height, 4 * size::main_action + 3 * gap);
    draw_points(room.row(0, 4, gap), {"own", tr("Your score")}, asked_.own);
    draw_points(room.row(1, 4, gap), {"rival", tr("Rival’s score")}, asked_.rival);
    draw_points(room.row(2, 4, gap), {"turn-total", tr("Turn total")}, asked_.turn_total);
    const std::string rules = house_rules_in_brief(asked_.rules);
    const Button change{"change-rules", rules, tr("House rules: {rules}", rules), Icon::Settings};
    if (button(ui(), room.row(3, 4, gap), change)) rules_dialog_.open(asked_.rules);
  }

  void draw_dialogs() override {
    if (rules_dialog_.is_open()) asked_.rules = rules_dialog_.draw(ui()).value_or(asked_.rules);
  }

  Answer answer() override {
    // It is asked for at once, to be solved by the time that the dice are in.
    farkle::load_strategy(app().resources(), asked_.rules);
    const Result<farkle::Situation> situation = asked_.situation();
    if (!situation) {
      return Obstacle{situation.error().message, true, tr("Enter the scores"),
                      [] { return FormPlace{0, "turn-total"}; }};
    }
    const auto missing = std::ranges::count(asked_.dice, 0);
    if (missing > 0 && missing < std::ssize(asked_.dice)) {
      return Obstacle{tr_n("Enter {count} more die.", "Enter {count} more dice.", missing)};
    }
    if (missing > 0 && situation->turn_total == 0) {
      return Obstacle{
          tr("Playing Farkle with real dice? Enter your roll and the scores, and the "
             "coach says what to keep, and whether to roll or bank.")};
    }
    advice_ = advise(*situation, app().resources());
    if (!advice_) return farkle::solved_game(asked_.rules);
    if (!advice_->choices.empty()) return ranking_of(*advice_);
    return Obstacle{explain(*advice_), false, tr("Next turn"), [this] {
                      asked_.end_turn();
                      return after_turn();
                    }};
  }

  std::string reason() const override { return explain(*advice_); }

  FormPlace make(std::size_t move) override {
    const farkle::Choice& choice = advice_->choices[move];
    asked_.follow(choice);
    return choice.banks() ? after_turn() : FormPlace{};
  }

 private:
  // The rival's score is about to change.
  static FormPlace after_turn() { return {0}; }

  void draw_points(Rect row, Field field, std::string& typed) {
    const Rect box = row.cut_right(120, space::small);
    draw_label(ui(), row, field.name, {font::body.bold()});
    field.numeric = true;
    field.invalid = !app::read_points(typed);
    text_field(ui(), box, field, typed);
    if (!typed.empty()) return;
    draw_label(ui(), box.inset(space::medium, 0), "0", {font::body, colour::ink_muted});
  }

  FarkleQuestion asked_;
  HouseRulesDialog rules_dialog_;
  std::optional<farkle::Advice> advice_;  // of the latest answer
};

}  // namespace

std::unique_ptr<Screen> make_farkle_advisor(Ui& ui, const app::App& app) {
  return make_advisor_screen(ui, app, std::make_unique<FarkleForm>(ui, app));
}

}  // namespace chance::ui
