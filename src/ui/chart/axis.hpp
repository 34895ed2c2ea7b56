// An axis: how numbers become places along it, which of them get a tick, and how they are written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chance::ui {

struct Axis {
  enum class Unit : std::uint8_t {
    Whole,    // 1,024
    Decimal,  // 254.6
    Percent,  // of a fraction: 0.0386 is 3.86%
  };

  std::string title;
  Unit unit = Unit::Whole;
  bool logarithmic = false;
  // The axis runs exactly between these two if they hold its values, and else further.
  std::optional<double> least = {};
  std::optional<double> most = {};

  std::string format(double value) const;
};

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
