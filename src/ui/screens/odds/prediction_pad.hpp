// Stacks of blocks that a finger draws, to say what a chart will look like.
#pragma once

#include <optional>

#include "odds/prediction.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class PredictionPad {
 public:
  // The stacks stand for the points of `figure`, and give nothing of it away. Returns the
  // prediction if it has just been changed.
  std::optional<odds::Prediction> draw(Ui& ui, Rect area, const odds::Figure& figure,
                                       const odds::Prediction& prediction);

 private:
  std::optional<Point> stroke_;  // where the pointer was in the last frame, if it was down
};

}  // namespace chance::ui
