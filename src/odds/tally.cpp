#include "odds/tally.hpp"

#include <algorithm>
#include <cstring>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::odds {
namespace {

// The parts of a tally as they lie in memory, for reading or for writing.
void for_each_part(auto& tally, auto visit) {
  visit(&tally.trials, sizeof tally.trials);
  visit(&tally.exact_mean, sizeof tally.exact_mean);
  for (auto& row : tally.counters) visit(row.data(), row.size() * sizeof(std::int64_t));
}

}  // namespace

Tally::Tally(const Design& design) {
  for (const int size : design.counter_sizes) counters.emplace_back(size);
}

Result<Tally> Tally::from_bytes(const Design& design, std::string_view bytes) {
  Tally tally(design);
  std::size_t used = 0;
  for_each_part(tally, [&](void* part, std::size_t size) {
    if (used + size <= bytes.size()) std::memcpy(part, bytes.data() + used, size);
    used += size;
  });
  if (used != bytes.size()) return refuse("The simulation's answer is damaged.");
  return tally;
}

std::string Tally::to_bytes() const {
  std::string bytes;
  for_each_part(*this, [&bytes](const void* part, std::size_t size) {
    bytes.append(static_cast<const char*>(part), size);
  });
  return bytes;
}

void Tally::add(const Tally& other) {
  trials += other.trials;
  exact_mean = std::max(exact_mean, other.exact_mean);
  for (std::size_t row = 0; row < counters.size(); ++row) {
    for (std::size_t i = 0; i < counters[row].size(); ++i)
      counters[row][i] += other.counters[row][i];
  }
}

}  // namespace chance::odds
