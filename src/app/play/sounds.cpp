// Each sound is a few strikes: a tone mixed with noise that dies away.
#include "app/play/sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/ports/platform.hpp"

namespace chance::app {
namespace {

struct Strike {
  Sound sound;
  float start;  // seconds
  float length;
  float hertz;
  float noise;  // the share that is noise rather than tone
};

constexpr std::array<Strike, 21> strikes = {{
    {Sound::Tap, 0, 0.05F, 700, 0.2F},       {Sound::Dice, 0, 0.05F, 1500, 0.6F},
    {Sound::Dice, 0.08F, 0.05F, 1150, 0.6F}, {Sound::Dice, 0.19F, 0.04F, 1700, 0.5F},
    {Sound::Dice, 0.27F, 0.04F, 1300, 0.5F}, {Sound::Dice, 0.33F, 0.03F, 1900, 0.5F},
    {Sound::Card, 0, 0.09F, 300, 0.9F},      {Sound::Shuffle, 0, 0.1F, 300, 1},
    {Sound::Shuffle, 0.07F, 0.1F, 300, 1},   {Sound::Shuffle, 0.14F, 0.1F, 300, 1},
    {Sound::Shuffle, 0.21F, 0.16F, 300, 1},  {Sound::Coin, 0, 0.3F, 2093, 0},
    {Sound::Coin, 0, 0.2F, 3136, 0},         {Sound::Score, 0, 0.15F, 659, 0},
    {Sound::Score, 0.08F, 0.25F, 880, 0},    {Sound::Win, 0, 0.25F, 523, 0},
    {Sound::Win, 0.11F, 0.25F, 659, 0},      {Sound::Win, 0.22F, 0.25F, 784, 0},
    {Sound::Win, 0.33F, 0.5F, 1047, 0},      {Sound::Lose, 0, 0.3F, 233, 0},
    {Sound::Lose, 0.25F, 0.5F, 185, 0},
}};

std::size_t to_samples(float seconds) {
  return static_cast<std::size_t>(seconds * Speaker::sample_rate);
}

void add(const Strike& strike, std::vector<float>& samples) {
  constexpr float loudness = 0.3F;
  constexpr float attack = 0.003F;  // seconds; a sudden start would click
  const std::size_t start = to_samples(strike.start);
  const std::size_t length = to_samples(strike.length);
  samples.resize(std::max(samples.size(), start + length));

  auto noise_state = static_cast<std::uint32_t>(start);
  for (std::size_t i = 0; i < length; ++i) {
    noise_state = noise_state * 1'664'525U + 1'013'904'223U;
    const float noise = static_cast<float>(noise_state) / 0x1p31F - 1;
    const float time = static_cast<float>(i) / Speaker::sample_rate;
    const float tone = std::sin(2 * std::numbers::pi_v<float> * strike.hertz * time);
    const float left = 1 - time / strike.length;
    const float envelope = std::min(1.0F, time / attack) * left * left * left;
    samples[start + i] += loudness * envelope * (tone + (noise - tone) * strike.noise);
  }
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
  std::vector<float> samples;
  for (const Strike& strike : strikes) {
    if (strike.sound == sound) add(strike, samples);
  }
  return samples;
}

}  // namespace chance::app
