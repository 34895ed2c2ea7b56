// Drops the press that lands on what has only just appeared.
//
// A press runs on from the last one if it soon follows it in the same place, on the same key, or as
// the next letter of a word. Such a press was aimed at what the player saw before, so it is dropped
// if it meets something else:
//
// - a control or key that was not there: Yes under a letter, Play again under Battle. That lasts
//   for as long as the presses keep their beat.
// - the same one with another meaning (Ui::meaning): +1 for the other player. That lasts for the
//   length of a double click.
//
// Times are the events' own, so a busy machine changes nothing.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/node.hpp"

namespace chance::ui {

class SlipFilter {
 public:
  // Give it every event, with the frame that was on show when it came.
  bool admits(const Event& event, const Frame& shown);

 private:
  // What a press meets: a node, a key that a widget listens for, or nothing.
  struct Target {
    std::string id;
    std::string meaning;
    bool acts = false;
  };

  // Presses that have each run on from the one before.
  struct Run {
    Event latest;
    double beat = 0;  // the seconds between the last two that counted
    // The last one that counted: when it came, what it met, and all that was on offer then.
    double counted_at = 0;
    Target target;
    Frame shown;
  };

  static Target target_of(const Event& press, const Frame& shown);
  bool admits_press(const Event& press, const Frame& shown);
  bool repeats(const Event& press) const;
  bool is_slip(const Event& press, const Target& target, const Frame& shown) const;

  std::optional<Run> run_;
};

}  // namespace chance::ui
