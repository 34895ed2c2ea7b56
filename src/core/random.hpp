// Luck that anyone can recompute: a seed and a label give a stream of bytes, and bytes give draws.
// Nothing here uses <random>, whose distributions differ between standard libraries.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/result.hpp"
#include "base/sha256.hpp"

namespace chance {

// Text that fixes all the luck of a game. It is safe in a link and in a shell command.
class Seed {
 public:
  using Entropy = std::array<std::uint8_t, 16>;

  static Result<Seed> parse(std::string_view text);
  static Seed from_entropy(const Entropy& entropy);

  const std::string& text() const { return text_; }

  // Commits to the seed without showing it: its SHA-256, in hexadecimal.
  std::string fingerprint() const;

  // The seed of the Kth game of a series, SEED.K.
  Seed numbered(int game) const;

  bool operator==(const Seed&) const = default;

 private:
  explicit Seed(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

// Where rules get their luck from: a seed, a fast generator or a test.
class ByteSource {
 public:
  virtual ~ByteSource() = default;
  virtual std::uint8_t next_byte() = 0;

  // A uniform number in [0, bound), for a bound from 1 to 256. The bytes that would favour small
  // numbers are skipped.
  int below(int bound) {
    assert(bound >= 1 && bound <= 256);
    const int fair_bytes = 256 - 256 % bound;
    int byte = next_byte();
    while (byte >= fair_bytes) byte = next_byte();
    return byte % bound;
  }
};

// The bytes of SHA-256("SEED:LABEL:0"), then of "SEED:LABEL:1", and so on.
class SeedStream final : public ByteSource {
 public:
  SeedStream(const Seed& seed, std::string_view label);
  std::uint8_t next_byte() override;

 private:
  std::string prefix_;
  Digest block_{};
  std::uint64_t bytes_taken_ = 0;
};

// Fisher–Yates. An item may stay where it is: choosing only among earlier places would reach
// just the orders that are one cycle.
template <class Item>
void shuffle(std::span<Item> items, ByteSource& source) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    const auto j = static_cast<std::size_t>(source.below(static_cast<int>(i) + 1));
    std::swap(items[i], items[j]);
  }
}

}  // namespace chance
