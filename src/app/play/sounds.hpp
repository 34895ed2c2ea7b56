// The product's few sounds, synthesised so that there is nothing to download.
#pragma once

#include <cstdint>
#include <vector>

namespace chance::app {

enum class Sound : std::uint8_t { Tap, Dice, Card, Shuffle, Coin, Score, Win, Lose };

// Mono samples between -1 and 1, at Speaker::sample_rate.
std::vector<float> synthesise(Sound sound);

}  // namespace chance::app
