// The chance of winning Pig when both play perfectly.
//
// Only the chance at the start of a turn is stored, for each pair of scores. The rest of a turn
// follows from those, backwards from the goal, in a hundred steps.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/pig/pig.hpp"

namespace chance::pig {

// The mover's chance of winning after each choice.
struct Chances {
  double roll = 0;
  double hold = 0;  // 0 before the first roll

  bool says_hold() const { return hold >= roll; }
};

class Strategy {
 public:
  // For passing between a worker and the page; not a file format.
  static Result<Strategy> from_bytes(std::string_view bytes);
  std::string to_bytes() const;

  double at_start(int own, int rival) const { return starts_[own * goal + rival]; }
  double& at_start(int own, int rival) { return starts_[own * goal + rival]; }
  Chances chances(Totals totals) const;

 private:
  std::vector<double> starts_ = std::vector<double>(std::size_t{goal} * goal);
};

}  // namespace chance::pig
