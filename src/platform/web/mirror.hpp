// Sends a frame's nodes to the DOM mirror, web/mirror.ts: only those that have changed.
#pragma once

#include <vector>

#include "ui/kit/node.hpp"

namespace chance::platform {

class Mirror {
 public:
  void publish(const ui::Frame& frame);

 private:
  std::vector<ui::Node> nodes_;
  std::string title_;
  float zoom_ = 0;
  float text_scale_ = 1;
  ui::Theme theme_ = ui::Theme::Felt;
  bool plain_ = false;
};

}  // namespace chance::platform
