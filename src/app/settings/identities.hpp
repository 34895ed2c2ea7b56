// What the player has said about who is who. app/history/people.hpp applies it to the games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chance::app {

// Whether the games played as `name` are those of `person`. Both are spelt as they were seen.
struct NameLink {
  std::string name;
  std::string person;
  std::string game = {};  // the id of the one game that it is about; empty for all
  bool holds = true;      // false once it is refused or undone, so that no backup brings it back
  std::int64_t time = 0;

  bool operator==(const NameLink&) const = default;
};

struct Identities {
  static constexpr std::size_t most_links = 2000;

  std::optional<std::string> you;  // nothing until it is answered, and empty for nobody
  std::vector<NameLink> links;     // oldest first

  // Of two about the same names and game, the later stands.
  void remember(const NameLink& link);
  // The same, as the latest of all, whatever the clock says.
  void say(NameLink link, std::int64_t now);
  // Those of another tab or a backup. It may be someone else's, so an answer given here stays.
  void add(const Identities& other);

  bool operator==(const Identities&) const = default;
};

}  // namespace chance::app
