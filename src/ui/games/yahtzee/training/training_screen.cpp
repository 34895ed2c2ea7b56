// Training: the player's own mistakes as puzzles, their habits, and their boxes.
#include <algorithm>

#include "app/yahtzee/training/perfect_boxes.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/training/puzzle_view.hpp"
#include "ui/games/yahtzee/training/report.hpp"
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
    show_puzzles(std::nullopt);
  }

  void draw(Rect area) override {
    writable_app().history().load();
    if (!game_ && writable_app().history().loaded()) game_ = latest_game();
    draw_heading(area);
    past_.update(game_infos[game_.value_or(0)].id);
    if (!past_.ready()) return draw_wait(area);

    const Rect page = area.centred(ui().is_roomy() ? 760 : area.width, 640);
    if (tab_ == Tab::Puzzles) {
      draw_puzzle(area);
    } else if (tab_ == Tab::Boxes) {
      draw_boxes(page);
    } else if (const auto habit = habit_list(ui(), page, past_)) {
      show_puzzles(habit);
    }
  }

 private:
  enum class Tab : std::uint8_t { Puzzles, Habits, Boxes };

  std::size_t latest_game() const {
    for (const app::Summary* summary : writable_app().history().games()) {
      const auto found = std::ranges::find(game_infos, summary->game, &GameInfo::id);
      if (found != game_infos.end() && summary->counts()) {
        return static_cast<std::size_t>(found - game_infos.begin());
      }
    }
    return 0;
  }

  void show_puzzles(std::optional<yahtzee::Habit> first) {
    tab_ = Tab::Puzzles;
    trainer_.focus_on(first);
    puzzle_view_.reset();
  }

  void draw_heading(Rect& area) {
    const bool one_row = area.width >= 600;
    Rect row = cut_top_row(ui(), area);
    const Rect games = row.cut_right(ui().is_roomy() ? 200 : 156, one_row ? space::huge : 0);
    const Rect tabs = one_row ? row.cut_right(ui().is_roomy() ? 300 : 256) : area.cut_top(36, 6);
    if (!ui().is_roomy()) row = row.inset(-space::small, 0);
    back_link(ui(), row, "games");
    page_title(ui(), row, "Training");

    std::vector<std::string> titles;
    titles.reserve(game_infos.size());
    for (const GameInfo& game : game_infos) titles.emplace_back(game.title);
    const int chosen = static_cast<int>(game_.value_or(0));
    if (const auto game = segmented(ui(), games, "game", "Game", titles, chosen);
        game && game != chosen) {
      game_ = static_cast<std::size_t>(*game);
      trainer_.focus_on(std::nullopt);
      puzzle_view_.reset();
    }
    const std::array<std::string, 3> names = {"Puzzles", "Habits", "Boxes"};
    if (const auto tab = segmented(ui(), tabs, "tab", "Show", names, static_cast<int>(tab_))) {
      tab_ = static_cast<Tab>(*tab);
    }
  }

  void draw_wait(Rect area) {
    if (writable_app().history().loaded() &&
        await_strategy(ui(), area, app().resources(), past_.rules()) == nullptr) {
      return;
    }
    label(ui(), area, "The coach is looking at your games…",
          {font::small, colour::text_muted, Align::Centre});
  }

  void draw_puzzle(Rect area) {
    const app::Puzzle* const puzzle = trainer_.puzzle();
    if (puzzle == nullptr) return draw_wait(area);
    const yahtzee::RuleSet rules = puzzle->mistake.decision.situation.rules;
    if (const yahtzee::Strategy* const strategy =
            await_strategy(ui(), area, app().resources(), rules)) {
      puzzle_view_.draw(area, *puzzle, *strategy);
    }
  }

  void draw_boxes(Rect area) {
    const yahtzee::RuleSet rules = past_.rules();
    if (const yahtzee::BoxTotals* const perfect = perfect_.get(rules)) {
      box_table(ui(), area, variant_of(rules), past_.boxes(), *perfect);
    } else {
      full_wait(ui(), area, app().resources(), app::PerfectBoxes::run(rules));
    }
  }

  std::optional<std::size_t> game_;  // of game_infos; at first the one played last
  Tab tab_ = Tab::Puzzles;
  app::PastGames past_{writable_app().history(), app().resources()};
  app::Trainer trainer_{past_, app().resources(), writable_app().settings(), app().clock()};
  app::PerfectBoxes perfect_{app().resources(), writable_app().cache()};
  PuzzleView puzzle_view_{ui(), trainer_, app().clock()};
};

}  // namespace

std::unique_ptr<Screen> make_training_screen(Ui& ui, app::App& app) {
  return std::make_unique<TrainingScreen>(ui, app);
}

}  // namespace chance::ui
