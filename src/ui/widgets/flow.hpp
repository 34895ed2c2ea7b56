// Content whose height is known only once it has been drawn, such as wrapped text between controls.
#pragma once

#include <functional>
#include <string_view>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// A screen keeps one for each such place. When the height changes, the frame is drawn again before
// it is shown.
class Flow {
 public:
  // Draws by cutting strips from the top of `room`, which is as tall as it needs to be.
  using Body = std::function<void(Rect& room)>;

  float height() const { return height_; }

  // Draws from the top of `place`, and returns the height that was used.
  float draw(Ui& ui, Rect place, const Body& body);
  // Draws inside an area that scrolls.
  void scroll(Ui& ui, std::string id, Rect area, const Body& body);
  // Draws on a panel that is cut, with a gap, from the top of `room`.
  void panel(Ui& ui, Rect& room, std::string_view heading, const Body& body);

 private:
  float height_ = 0;
};

// Lays two flows side by side where `room` is wide enough, the first one `first_share` of it, and
// otherwise one under the other.
void flow_columns(Ui& ui, Rect& room, float first_share, const Flow::Body& first,
                  const Flow::Body& second);

}  // namespace chance::ui
