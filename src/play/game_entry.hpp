// What a game answers for itself, beyond its rules: how it is put into words, and what its bots
// and hints would play. Each game has one entry, which games/registry.cpp lists.
//
// An entry is given a position and never the Match, so no bot can see the seed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/position.hpp"
#include "play/resources.hpp"

namespace chance {

namespace odds {
struct Experiment;
}

// A position, with a printable name for each seat.
struct Seated {
  const Position& position;
  std::span<const std::string> names;

  const std::string& name(int seat) const { return names[static_cast<std::size_t>(seat)]; }
};

// How a Chance turn gets its outcome from its stream, so that a shell can do the same.
struct Luck {
  std::string name;  // in a player's words: "Ann, round 3, roll 2"
  // Either `count` times `lowest + below(sides)`,
  int count = 1;
  int sides = 6;
  int lowest = 1;
  // or a shuffle of these words.
  std::string shuffled = {};
};

// What a game is worth under perfect play.
struct Solution {
  std::string_view name;  // its key in JSON: "expected"
  double value = 0;
  int decimals = 0;  // that can be trusted
};

class GameEntry {
 public:
  constexpr explicit GameEntry(const Rules& rules, const odds::Experiment* experiment = nullptr)
      : rules_(&rules), experiment_(experiment) {}

  const Rules& rules() const { return *rules_; }
  // For Odds and `chance simulate`; null if it has none. Its trials are in games/job_registry.cpp.
  const odds::Experiment* experiment() const { return experiment_; }

  // A legal move, which `seat` has just made or been dealt: "Ann rolls 1 6 6 1 6".
  virtual std::string describe_move(const Seated& after, int seat, std::string_view move) const = 0;
  // For a terminal: any number of lines, with no newline at the end.
  virtual std::string describe_position(const Seated& now) const = 0;
  // How far an unfinished game has come, as a label that follows a comma: "round 7".
  virtual std::string describe_stage(const Position& position) const = 0;
  // On a Chance turn.
  virtual Luck describe_luck(const Seated& before) const = 0;

  // Whether the record holds the players' choices, and not only where they led.
  virtual bool records_choices(const Position& /*position*/) const { return true; }
  // The game among whose results its scores belong.
  virtual std::string_view counts_as(const Position& position) const { return position.info().id; }

  // The referee's move, in a game that has one. Nothing while a resource is missing.
  virtual std::optional<std::string> verdict(const Position& /*position*/,
                                             Resources& /*resources*/) const {
    return std::nullopt;
  }
  // The move of a bot of this level. Nothing while a resource is missing. A game that offers its
  // bots no choice need not override it.
  virtual std::optional<std::string> choose(const Position& position, std::string_view /*level*/,
                                            Resources& /*resources*/,
                                            ByteSource& /*source*/) const {
    return position.legal_moves().front();
  }
  // Advice for the player to move; empty if there is none, or while a resource is missing.
  virtual std::string hint(const Position& /*position*/, Resources& /*resources*/) const {
    return {};
  }
  // Refuses a person's move that the rules allow but the referee would not.
  virtual Status check_move(const Position& /*position*/, std::string_view /*move*/,
                            Resources& /*resources*/) const {
    return {};
  }

  // For a terminal: the move that a shorthand stands for here, or else the text as it is.
  virtual std::string complete_move(const Position& /*position*/, std::string_view typed) const {
    return std::string(typed);
  }

  // For `chance solve`. Nothing if the game has no solver, or while a resource is missing.
  virtual std::optional<Solution> solve(const Position& /*start*/, Resources& /*resources*/) const {
    return std::nullopt;
  }

 protected:
  ~GameEntry() = default;  // entries are constants

 private:
  const Rules* rules_;
  const odds::Experiment* experiment_;
};

}  // namespace chance
