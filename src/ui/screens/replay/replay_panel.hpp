// A game move by move: its picture, and the controls to step, play and scrub through it.
#pragma once

#include <memory>
#include <optional>

#include "app/settings/settings_file.hpp"
#include "core/match.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class ReplayPanel : Part {
 public:
  using Part::Part;

  // The next game that is drawn is shown at its last move.
  void reset() { record_ = {}; }
  void draw(Rect rect, const Match& match);

 private:
  std::string last_move(const Match& match) const;
  void go_to(const Match& match, std::size_t moves);
  void play_on(const Match& match);
  std::optional<std::size_t> scrubber(Rect rect, std::size_t last);
  std::optional<std::size_t> buttons(Rect row, std::size_t last);

  Record record_;  // that position_ belongs to
  std::unique_ptr<Position> position_;
  std::size_t moves_ = 0;
  std::optional<int> chosen_seat_;
  std::optional<double> next_move_at_;  // while it plays
};

}  // namespace chance::ui
