// Sums over a distribution. A small chance is always a sum, and never 1 less a large one, which
// would lose its digits.
#include "games/dice/distribution.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/message.hpp"

namespace chance::dice {
namespace {

// From the smaller of the two, so that what is certain is exactly 1.
double share(double inside, double outside) { return outside < inside ? 1 - outside : inside; }

}  // namespace

double Distribution::between(int least, int most) const {
  double inside = 0;
  double outside = 0;
  for (int value = lowest; const double each : chances) {
    (value >= least && value <= most ? inside : outside) += each;
    ++value;
  }
  return share(inside, outside);
}

// Measured from the likeliest total, so that a large number in the expression costs no digits.
double Distribution::mean() const {
  const auto mode = std::ranges::max_element(chances) - chances.begin();
  double above = 0;
  double below = 0;
  for (auto i = std::ssize(chances) - 1; i > mode; --i)
    above += static_cast<double>(i - mode) * chances[i];
  for (std::ptrdiff_t i = 0; i < mode; ++i) below += static_cast<double>(mode - i) * chances[i];
  return static_cast<double>(lowest + mode) + (above - below);
}

double Distribution::standard_deviation() const {
  const double centre = mean();
  double variance = 0;
  for (int value = lowest; const double each : chances) {
    variance += (value - centre) * (value - centre) * each;
    ++value;
  }
  return std::sqrt(variance);
}

std::vector<Outcome> Distribution::outcomes() const {
  std::vector<Outcome> all(chances.size());
  double from_here = 0;
  for (std::size_t i = chances.size(); i-- > 0;) {
    from_here += chances[i];
    all[i] = {lowest + static_cast<int>(i), chances[i], from_here};
  }
  for (double before = 0; Outcome& outcome : all) {
    outcome.at_least = share(outcome.at_least, before);
    before += outcome.chance;
  }
  std::erase_if(all, [](const Outcome& outcome) { return outcome.chance < least_listed; });
  return all;
}

std::string Distribution::to_bytes() const {
  std::string bytes(sizeof lowest + chances.size() * sizeof(double), '\0');
  std::memcpy(bytes.data(), &lowest, sizeof lowest);
  std::memcpy(bytes.data() + sizeof lowest, chances.data(), bytes.size() - sizeof lowest);
  return bytes;
}

Result<Distribution> Distribution::from_bytes(std::string_view bytes) {
  if (bytes.size() <= sizeof(int) || (bytes.size() - sizeof(int)) % sizeof(double) != 0) {
    return refuse("The odds could not be worked out.");
  }
  Distribution read;
  std::memcpy(&read.lowest, bytes.data(), sizeof(int));
  bytes.remove_prefix(sizeof(int));
  read.chances.resize(bytes.size() / sizeof(double));
  std::memcpy(read.chances.data(), bytes.data(), bytes.size());
  return read;
}

}  // namespace chance::dice
