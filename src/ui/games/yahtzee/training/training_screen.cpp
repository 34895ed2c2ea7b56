// Training: the player's costliest habit, their own mistakes as puzzles, and their boxes.
#include <algorithm>

#include "app/yahtzee/perfect_play.hpp"
#include "base/message.hpp"
#include "ui/games/yahtzee/coach/game_choice.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/training/box_table.hpp"
#include "ui/games/yahtzee/training/habit_view.hpp"
#include "ui/games/yahtzee/training/puzzle_view.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

using yahtzee::game_infos;

class TrainingScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    game_.reset();
    tab_.reset();
    start_afresh();
  }

  void follow(app::App& app) override {
    if (!game_ && app.history().loaded()) game_ = latest_game(app.history());
    past_.follow(app.history(), app.resources(), game_infos[game_.value_or(0)].id);
    if (!tab_ && past_.ready()) tab_ = past_.habits().empty() ? Tab::Puzzles : Tab::Habits;
    if (tab_ == Tab::Habits && past_.ready()) {
      skill_.follow(app.history(), app.resources(), past_.rules());
    }
    if (tab_ == Tab::Puzzles) trainer_.follow(app.resources());
    if (tab_ == Tab::Boxes && past_.ready()) {
      perfect_ = perfect_boxes(app.cache(), app.resources(), past_.rules());
    }
  }

  void draw(Rect area) override {
    // What is chosen in the heading shows once it has been followed, in the next frame.
    const std::optional<Tab> tab = tab_;
    draw_heading(area);
    if (!past_.ready()) return draw_wait(area);

    if (tab == Tab::Puzzles) {
      draw_puzzle(area);
    } else if (tab == Tab::Boxes) {
      draw_boxes(area.centred(ui().is_roomy() ? 760 : area.width, 640));
    } else if (past_.habits_progress() < 1) {
      draw_wait(area);
    } else if (const auto habit = habit_view_.draw(area)) {
      tab_ = Tab::Puzzles;
      set_puzzles(habit);
    }
  }

 private:
  enum class Tab : std::uint8_t { Habits, Puzzles, Boxes };

  static std::size_t latest_game(app::History& history) {
    for (const app::Summary* summary : history.games()) {
      const auto found = std::ranges::find(game_infos, summary->game, &GameInfo::id);
      if (found != game_infos.end() && summary->counts()) {
        return static_cast<std::size_t>(found - game_infos.begin());
      }
    }
    return 0;
  }

  void set_puzzles(std::optional<yahtzee::Habit> habit) {
    trainer_.focus_on(habit);
    puzzle_view_.reset();
  }

  void start_afresh() {
    set_puzzles(std::nullopt);
    habit_view_.reset();
  }

  void draw_heading(Rect& area) {
    const bool one_row = area.width >= 600;
    Rect row = cut_top_row(ui(), area);
    if (!ui().is_roomy()) row.cut_left(-space::small);
    back_link(ui(), row, "games");
    if (const auto game = choice_of_game(ui(), row, game_.value_or(0))) {
      game_ = game;
      start_afresh();
    }
    if (one_row) row.cut_right(space::large);
    const Rect tabs = one_row ? row.cut_right(ui().is_roomy() ? 300 : 256) : area.cut_top(36, 6);
    page_title(ui(), row, tr("Training"));
    const std::array<std::string, 3> names = {tr("Habits"), tr("Puzzles"), tr("Boxes")};
    const int shown = tab_ ? static_cast<int>(*tab_) : -1;
    if (const auto tab = segmented(ui(), tabs, "tab", tr("Show"), names, shown)) {
      tab_ = static_cast<Tab>(*tab);
      if (tab_ == Tab::Puzzles && trainer_.focus()) set_puzzles(std::nullopt);
    }
  }

  void draw_wait(Rect area) {
    if (app().history().loaded() &&
        await_strategy(ui(), area, app().resources(), past_.awaited_rules()) == nullptr) {
      return;
    }
    const Rect below = say_wait(ui(), area, tr("The coach is looking at your games…"));
    if (const float progress = past_.habits_progress(); progress < 1)
      progress_bar(ui(), below, tr("Finished games"), progress);
  }

  void draw_puzzle(Rect area) {
    const std::optional<app::Puzzle>& puzzle = trainer_.puzzle();
    if (!puzzle) return draw_wait(area);
    const yahtzee::RuleSet rules = puzzle->mistake.decision.situation.rules;
    if (const yahtzee::Strategy* const strategy =
            await_strategy(ui(), area, app().resources(), rules)) {
      puzzle_view_.draw(area, *puzzle, *strategy);
    }
  }

  void draw_boxes(Rect area) {
    const yahtzee::RuleSet rules = past_.rules();
    if (perfect_) {
      box_table(ui(), area, variant_of(rules), past_.boxes(), *perfect_);
    } else {
      full_wait(ui(), area, app().resources(), app::perfect_boxes_run(rules));
    }
  }

  std::optional<std::size_t> game_;  // of game_infos; at first the one played last
  std::optional<Tab> tab_;           // at first the habits, if there are any
  app::PastGames past_;
  app::SkillLog skill_;
  app::Trainer trainer_{past_, app().settings(), app().clock()};
  std::optional<yahtzee::BoxTotals> perfect_;
  HabitView habit_view_{ui(), past_, skill_};
  PuzzleView puzzle_view_{ui(), trainer_, app().clock()};
};

}  // namespace

std::unique_ptr<Screen> make_training_screen(Ui& ui, const app::App& app) {
  return std::make_unique<TrainingScreen>(ui, app);
}

}  // namespace chance::ui
