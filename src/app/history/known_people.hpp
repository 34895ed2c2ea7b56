// The people who can be chosen with a tap, because they have played here before.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "app/settings/settings.hpp"
#include "base/memo.hpp"

namespace chance::app {

class KnownPeople {
 public:
  // Up to a dozen: the latest to have played, then those of the remembered line-ups.
  std::span<const std::string> names(const History& history, const Settings& settings) const;

 private:
  Memo<std::vector<std::string>, Listing, std::vector<Lineup>> names_;
};

}  // namespace chance::app
