// What `chance play` needs to know about a game beyond its rules: bots, referee and hints.
#pragma once

#include <memory>
#include <string>

#include "core/match.hpp"

namespace chance::cli {

// The defaults suit a game with nothing to choose.
class Adviser {
 public:
  virtual ~Adviser() = default;

  // The move of the bot or referee whose turn it is.
  virtual std::string automatic_move(const Match& match, ByteSource& source);

  // Advice for the person whose turn it is; empty if there is none.
  virtual std::string hint(const Match& /*match*/) { return {}; }

  // Refuses a move that the rules allow and the referee does not.
  virtual Status vet(const Match& /*match*/, std::string_view /*move*/) { return {}; }
};

Result<std::unique_ptr<Adviser>> make_adviser(const Match& match);

}  // namespace chance::cli
