// Finds the game that an address points to, for the pages that show one without playing it.
#pragma once

#include <optional>
#include <string>

#include "app/history/history.hpp"
#include "app/route.hpp"
#include "app/saving/saved_games.hpp"
#include "base/language.hpp"

namespace chance::app {

// With neither a match nor a fault, the game is still being read and a frame will follow.
struct Viewed {
  const Match* match = nullptr;  // holds for the rest of the frame
  std::string_view fault = {};
};

class Viewer {
 public:
  Viewer(SavedGames& saves, History& history) : saves_(saves), history_(history) {}

  // The game in the route's link code, or the saved or finished one with its id.
  Viewed find(const Route& route);
  // The next find() reads afresh.
  void forget() { wanted_.clear(); }

 private:
  void take(Result<Match> match);

  SavedGames& saves_;
  History& history_;
  std::string wanted_;
  std::optional<Match> match_;
  std::string fault_;
  const Language* language_ = nullptr;  // of the fault
};

}  // namespace chance::app
