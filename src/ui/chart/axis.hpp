// An axis: how numbers become places along it, which of them get a tick, and how they are written.
#pragma once

#include <string>
#include <vector>

#include "odds/figure.hpp"

namespace chance::ui {

using odds::Axis;

// A value in an axis's unit.
std::string axis_text(const Axis& axis, double value);

// An axis fitted to its values.
class Scale {
 public:
  struct Tick {
    double value;
    std::string text;
  };

  // Has about `most_ticks` at most. With `round_ends` it may grow a little, to end on ticks.
  Scale(const Axis& axis, double least, double most, int most_ticks, bool round_ends);

  // From 0 at one end to 1 at the other; a value beyond an end stays on it.
  float place(double value) const;
  const std::vector<Tick>& ticks() const { return ticks_; }

 private:
  bool logarithmic_;
  double least_;  // both as logarithms, on an axis that is logarithmic
  double most_;
  std::vector<Tick> ticks_;
};

}  // namespace chance::ui
