// The people who can be chosen with a tap, because they have played here before.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "app/settings/settings.hpp"

namespace chance::app {

class KnownPeople {
 public:
  // Up to a dozen: the latest to have played, then those of the remembered line-ups.
  // It has the history read, and may be called on every frame.
  std::span<const std::string> names(History& history, const Settings& settings);

 private:
  int revision_ = -1;
  std::vector<Lineup> lineups_;
  std::vector<std::string> names_;
};

}  // namespace chance::app
