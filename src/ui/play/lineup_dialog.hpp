// The dialog that starts a game: who plays, under which names, and by which rules.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "app/settings/settings.hpp"
#include "ui/play/kind_choice.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

// The choices that a game offers beside its players.
struct LineupForm {
  struct Choice {
    std::string_view value;
    std::string_view text;
    std::string_view explanation = {};  // shown while it is chosen
  };

  struct Question {
    std::string_view option;
    std::string_view text;
    std::vector<Choice> choices;
  };

  // Which of several games that take the same players. It comes first, and may change the game of
  // the line-up as well as its options.
  struct GameQuestion {
    Question question;
    std::string_view chosen;
    std::function<void(app::Lineup& lineup, std::string_view value)> choose;
  };

  // Rules that have a dialog of their own, which takes the place of this one while it is open.
  struct Further {
    std::string_view title;
    std::string summary;
    std::function<void()> open;
    std::function<bool(app::Lineup&)> draw;  // returns whether it is still open
  };

  std::vector<Question> questions = {};
  bool offers_real_dice = false;
  std::optional<GameQuestion> game = {};
  std::optional<Further> further = {};
  // Mends choices that do not go together, just after the player has changed `before` to `after`.
  void (*reconcile)(const app::Lineup& before, app::Lineup& after) = nullptr;
  Ladder ladder = {};
};

using MakeLineupForm = LineupForm(const app::Lineup&);

// Returns the value that is now chosen.
std::string_view draw_question(Ui& ui, Rect& room, const LineupForm::Question& question,
                               std::string_view value);

// Sums up rules that have a dialog of their own. Returns whether it has just been pressed.
bool further_button(Ui& ui, Rect row, std::string_view title, std::string_view summary);

// The value of one of a line-up's options, which is added if it is missing.
std::string& option_of(app::Lineup& lineup, std::string_view name);
// Adds a person with a default name.
void add_default_player(app::Lineup& lineup);
// Gives every bot's seat to a person.
void replace_bots(app::Lineup& lineup);

class LineupDialog {
 public:
  void open(app::Lineup lineup);
  void close() { open_ = false; }
  bool is_open() const { return open_; }
  const app::Lineup& lineup() const { return lineup_; }

  // Returns true when the player starts a game with lineup(), which is then valid.
  bool draw(Ui& ui, const GameInfo& game, const std::function<MakeLineupForm>& make_form,
            std::span<const std::string> known_people = {});

 private:
  bool draw_players(Ui& ui, Rect& room, const GameInfo& game, const Ladder& ladder);
  bool draw_name(Ui& ui, Rect& room, Rect row, int seat);
  void draw_kind(Ui& ui, Rect& room, const GameInfo& game, int seat, const Ladder& ladder);
  bool finish(Ui& ui);

  app::Lineup lineup_;
  std::map<int, std::string> stood_down_;  // by seat, the people whose place a bot has taken
  bool table_was_full_ = false;            // when a name was last tapped
  std::string typed_;                      // in the field that was edited last
  bool open_ = false;
  bool further_open_ = false;
  Flow flow_;
};

}  // namespace chance::ui
