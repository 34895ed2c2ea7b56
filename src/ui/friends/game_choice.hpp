// What a host chooses for an invitation: the game, its rules and the number of players.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/message.hpp"
#include "ui/play/house_rules_view.hpp"
#include "ui/play/lineup_dialog.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

struct OfferedGame {
  const Rules* rules;
  Message title;
  Message short_title;
  Option option = {};  // that gives it this title
};

class GameChoice : Part {
 public:
  GameChoice(Ui& ui, const app::App& app);

  // Cuts its room from the top of `room`.
  void draw(Rect& room);
  // Draws nothing while it is closed.
  void draw_dialog();
  void close() { choosing_rules_ = false; }

  const Rules& rules() const { return *game_.rules; }
  std::span<const Option> options() const { return lineup_.options; }
  int players() const { return size_; }

 private:
  void choose(const OfferedGame& game);
  std::vector<LineupForm::Question> questions() const;

  std::vector<OfferedGame> games_;
  OfferedGame game_ = games_.front();
  app::Lineup lineup_;                           // for its options
  std::unique_ptr<HouseRulesView> house_rules_;  // if the game has them
  int size_ = 2;
  bool choosing_rules_ = false;
  Flow rules_;
};

}  // namespace chance::ui
