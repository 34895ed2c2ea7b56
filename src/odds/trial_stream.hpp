// Luck in bulk. A SHA-256 for each trial would take longer than the trial, so the seed gives one
// key and SplitMix64 (Steele, Lea and Flood) gives the rest.
#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "odds/plan.hpp"

namespace chance::odds {

class TrialStream final : public ByteSource {
 public:
  // The key is the first eight bytes of the seed's stream for the label, high byte first.
  TrialStream(const Seed& seed, std::string_view label) {
    SeedStream stream(seed, label);
    for (int byte = 0; byte < bytes_in_word; ++byte) key_ = key_ << 8U | stream.next_byte();
  }

  explicit TrialStream(const Plan& plan) : TrialStream(plan.seed, plan.luck_label()) {}

  // Goes to the start of a trial's own luck.
  void begin(std::int64_t trial) {
    state_ = scramble(key_ + increment * static_cast<std::uint64_t>(trial + 1));
    bytes_left_ = 0;
  }

  std::uint8_t next_byte() override {
    if (bytes_left_ == 0) {
      state_ += increment;
      word_ = scramble(state_);
      bytes_left_ = bytes_in_word;
    }
    const auto byte = static_cast<std::uint8_t>(word_);
    word_ >>= 8U;
    --bytes_left_;
    return byte;
  }

 private:
  static constexpr int bytes_in_word = 8;
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return bits ^ bits >> 31U;
  }

  std::uint64_t key_ = 0;
  std::uint64_t state_ = 0;
  std::uint64_t word_ = 0;
  int bytes_left_ = 0;
};

}  // namespace chance::odds
