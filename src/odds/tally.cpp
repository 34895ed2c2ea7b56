#include "odds/tally.hpp"

#include <algorithm>

#include "odds/answer_bytes.hpp"

namespace chance::odds {
namespace {

// For reading or for writing.
void pass_parts(auto& tally, auto& bytes) {
  bytes.pass(tally.trials);
  bytes.pass(tally.exact_mean);
  bytes.pass(tally.lowest);
  bytes.pass(tally.exact);
  for (auto& row : tally.counters) bytes.pass(row);
}

}  // namespace

Tally::Tally(const Design& design) {
  for (const int size : design.counter_sizes) counters.emplace_back(size);
}

Result<Tally> Tally::from_bytes(const Design& design, std::string_view bytes) {
  Tally tally(design);
  AnswerReader reader(bytes);
  pass_parts(tally, reader);
  const bool as_designed = std::ranges::equal(tally.counters, design.counter_sizes,
                                              [](const std::vector<std::int64_t>& row, int size) {
                                                return size == 0 || size == std::ssize(row);
                                              });
  if (!reader.read_whole() || !as_designed) return damaged_answer();
  return tally;
}

std::string Tally::to_bytes() const {
  AnswerWriter writer;
  pass_parts(*this, writer);
  return std::move(writer).bytes();
}

void Tally::add(const Tally& other) {
  if (!other.is_laid_out()) return;
  if (!is_laid_out()) *this = other.emptied();
  trials += other.trials;
  if (other.exact_mean != 0) exact_mean = other.exact_mean;
  for (std::size_t row = 0; row < counters.size(); ++row) {
    for (std::size_t i = 0; i < counters[row].size(); ++i)
      counters[row][i] += other.counters[row][i];
  }
}

Tally Tally::emptied() const {
  Tally empty = *this;
  empty.trials = 0;
  for (std::vector<std::int64_t>& row : empty.counters) std::ranges::fill(row, 0);
  return empty;
}

}  // namespace chance::odds
