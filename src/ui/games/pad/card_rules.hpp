// Choosing the pad's card, and the rules of one that has rounds.
#pragma once

#include "games/pad/card.hpp"
#include "ui/games/farkle/house_rules_dialog.hpp"
#include "ui/play/lineup_dialog.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

// "To 10,000", "Lowest wins · To 100".
std::string aim_of(const pad::RoundCard& card);
// What opens a card's rules: "House rules", "Name and rules".
const char* rules_title(const pad::RoundCard& card);

class CardRules : Part {
 public:
  using Part::Part;

  // For the New game dialog, which then opens and draws this one itself.
  LineupForm form(const app::Lineup& lineup);

  void open(const Setup& setup);
  void close();
  bool is_open() const { return blank_open_ || house_rules_.is_open(); }
  // Closes itself on an answer, which it returns: all of a pad's options, and valid.
  std::optional<std::vector<Option>> draw();

 private:
  std::optional<pad::BlankRules> draw_blank();
  void draw_known_games(Rect& room);
  Result<pad::BlankRules> typed_rules() const;

  HouseRulesDialog house_rules_;
  bool blank_open_ = false;
  std::string name_;
  std::string target_;
  bool lowest_wins_ = false;
  bool refused_ = false;  // and nothing has been typed since
  Flow flow_;
};

}  // namespace chance::ui
