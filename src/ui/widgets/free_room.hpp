// Finding room on a screen that has already been laid out, for something that lies over it.
#pragma once

#include <span>
#include <vector>

#include "core/record.hpp"
#include "ui/kit/node.hpp"

namespace chance::ui {

class FreeRoom {
 public:
  // From the nodes of a frame so far. What is behind a dialog does not count.
  FreeRoom(const Frame& frame, Rect bounds, std::span<const Player> players);

  // The largest rectangles that hold no part of a control. They may overlap each other.
  const std::vector<Rect>& places() const { return places_; }
  bool holds(Rect box) const;
  // The area of the text, pictures and scrolling parts that `box` would hide.
  float hidden_by(Rect box) const;
  // Whether any of that text names one of the players, or is the coach's advice.
  bool hides_vital(Rect box) const;

 private:
  void avoid(Rect control);

  std::vector<Rect> places_;
  std::vector<Rect> content_;
  std::vector<Rect> vital_;
};

}  // namespace chance::ui
