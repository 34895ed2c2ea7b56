// What a game allows, and how it counts. A record's fields say how its game came about; this is the
// one place that says what follows from that.
#pragma once

#include <cstdint>

#include "core/record.hpp"

namespace chance {

struct GameKind {
  enum Name : std::uint8_t { Ordinary, SuppliedSeed, Challenge, Daily, Friends, RealDice };

  enum class Counts : std::uint8_t {
    Never,
    InResults,  // games, wins and means
    InBests,    // also bests and streaks, since nobody could know the luck
  };

  enum class Ending : std::uint8_t {
    Stands,  // it can be undone, but any other ending is practice
    Final,   // it cannot be undone
    Open,    // another ending replaces it
  };

  Name name = Ordinary;
  Counts counts = Counts::InBests;
  Ending ending = Ending::Stands;
  bool allows_help = true;     // hints, the live coach, and an undo of luck that has been seen
  bool allows_rename = true;   // of a person, wherever their name is kept
  bool correctable = false;    // in any earlier turn, also from the history
  bool kept_unplayed = false;  // there is something to lose even before the first move
};

// As much of a record as decides its kind. The history knows it without reading the record.
struct Origin {
  bool with_friends = false;
  bool real_dice = false;
  bool daily = false;
  bool challenge = false;
  bool seed_supplied = false;
  bool practice = false;
  bool imported = false;
};

GameKind kind_of(const Origin& origin);
GameKind kind_of(const Record& record);

}  // namespace chance
