// Totals gathered into few enough bars for a phone: one for each total if they fit, and else ranges
// of one width. The bars at the two ends then also take the rare totals beyond them.
#pragma once

#include <algorithm>
#include <span>
#include <string>

namespace chance::dice {

class Bars {
 public:
  static constexpr int most = 21;  // as many as four dice have totals

  // `chances` are those of `lowest` and of each whole number after it.
  Bars(int lowest, std::span<const double> chances);

  int count() const { return count_; }
  int index_of(int total) const { return std::clamp((total - start_) / width_, 0, count_ - 1); }
  // Of the bars from `first` to `last` together: "7", "11–15", "≥40".
  std::string name(int first, int last) const;

 private:
  int lowest_;
  int highest_;
  int start_;
  int width_ = 1;
  int count_;
};

}  // namespace chance::dice
