// Where the focus is, and where it goes when its control disappears or a dialog opens or closes.
#pragma once

#include <string>

#include "ui/kit/node.hpp"

namespace chance::ui {

class Focus {
 public:
  // Stands for the id of the screen's main action, in a request.
  static constexpr const char* main_action = "*";

  const std::string& id() const { return id_; }
  // Whether it came by keyboard, and so should be drawn.
  bool visible() const { return visible_; }

  // The host has moved it.
  void moved_to(std::string id, bool by_keyboard);
  // Moves it once a frame has a node with this id.
  void request(std::string id) { requested_ = std::move(id); }
  void show() { visible_ = true; }

  // Makes sure that it rests on one of the frame's nodes, and tells the frame if it has to move.
  void settle(Frame& frame);

 private:
  std::string id_;
  bool visible_ = false;
  std::string requested_;
  std::string dialog_;  // the one that was open in the last frame
  std::string opener_;  // what had the focus before it
};

}  // namespace chance::ui
