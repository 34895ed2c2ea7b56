// Does for the native window what the DOM does for the page: turns SDL's events into the widgets'
// events, by looking at the last frame's nodes.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/node.hpp"

union SDL_Event;

namespace chance::platform {

class InputAdapter {
 public:
  std::vector<ui::Event> translate(const SDL_Event& event, const ui::Frame& frame);

 private:
  std::vector<ui::Event> events_for(const SDL_Event& event, const ui::Frame& frame);
  std::vector<ui::Event> press(ui::Point point, const ui::Frame& frame);
  std::vector<ui::Event> release(ui::Point point, const ui::Frame& frame);

  ui::Point pointer_;
  std::string pressed_;
  // Of the last key to go down. Its text comes as an event of its own, which says neither.
  bool key_held_ = false;
  char key_legend_ = 0;  // the letter or digit in its place on an English keyboard, if any
};

}  // namespace chance::platform
