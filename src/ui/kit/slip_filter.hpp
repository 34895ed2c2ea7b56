// Keeps the second half of a double tap from pressing what the first half has brought up.
//
// Screens guard by place first: nothing else appears where a finger goes on tapping. Where that
// cannot be, a control is unready for a moment if a press has just put it within reach of the same
// press again: Yes under a letter, or Roll for the next roll. It looks unready for all of that
// moment, and pressing it does not make the moment longer.
//
// Presses are timed by their own stamps, so a busy machine changes nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/node.hpp"

namespace chance::ui {

class SlipFilter {
 public:
  // Give it every event, with the frame that was on show when it came and the frames' own time.
  bool admits(const Event& event, const Frame& shown, double now);

  // Sets Node::unready in a finished frame, and returns when the first of those is ready again.
  std::optional<double> mark(Frame& frame, double now) const;

 private:
  // The last press that was admitted.
  struct Press {
    Event event;
    double handled_at = 0;
    Frame shown;
  };

  bool repeats(const Event& press) const;
  bool reaches(const Node& node, const Frame& frame) const;
  // Counted from the last press; 0 for a control that it has left as it was.
  double seconds_unready(const Node& node, const Frame& frame) const;

  std::optional<Press> last_;
};

}  // namespace chance::ui
