// The product's few sounds, synthesised so that there is nothing to download.
#pragma once

#include <cstdint>
#include <vector>

#include "app/ports/platform.hpp"
#include "app/settings/settings_file.hpp"

namespace chance::app {

enum class Sound : std::uint8_t { Tap, Dice, Card, Shuffle, Coin, Score, Win, Lose };

// Mono samples between -1 and 1, at Speaker::sample_rate.
std::vector<float> synthesise(Sound sound);

class SoundPlayer {
 public:
  SoundPlayer(Speaker& speaker, const SettingsFile& settings)
      : speaker_(speaker), settings_(settings) {}

  // Silent unless sound is on.
  void play(Sound sound) const {
    if (settings_.get().sound) speaker_.play(synthesise(sound));
  }

 private:
  Speaker& speaker_;
  const SettingsFile& settings_;
};

}  // namespace chance::app
