// Who is who in the history. Records keep names as they were typed. Names of one likeness() are one
// person, and the player's Identities say the rest. History::people() has the present one.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/history/summary.hpp"
#include "app/settings/identities.hpp"

namespace chance::app {

class People {
 public:
  struct Person {
    std::string name;  // as it was chosen, or else as it was last spelt
    int games = 0;
    bool plays_here = false;  // in a game that counts, and not as a friend on another device
  };

  // The games must outlive it. What it gives holds as long as it does.
  People(Summaries typed, const Identities& identities);
  People(const People&) = delete;
  People& operator=(const People&) = delete;

  // The same games, with each person under their one name. Imported games stay as they are.
  Summaries games() const { return games_; }
  // The same for a game that may not be listed yet.
  Summary identified(Summary typed) const;
  // The last to have played first.
  std::span<const Person> all() const { return people_; }

  // Whether a game is known of whoever is meant by this name.
  bool has(std::string_view name) const;
  // The name of whoever is meant by this one.
  std::string name_of(std::string_view name) const;
  bool are_one(std::string_view name, std::string_view other) const;

  // Whoever was chosen, or until then the only person who plays here. Otherwise empty.
  const std::string& you() const { return you_; }
  // Several people play here, and the player has never said which they are.
  bool must_ask_who() const { return must_ask_who_; }
  // In one of games(), or one that is identified(). Null if you did not play in it.
  const Summary::Seat* your_seat(const Summary& game) const { return game.seat_of(you_); }

  // Two people whose names nearly match, who have never met and have not been asked about. The
  // second has played more.
  std::optional<std::pair<std::string, std::string>> near_miss() const;
  // The links that give this person the games of another name.
  std::vector<NameLink> links_to(std::string_view name) const;

 private:
  using Key = std::string;  // a likeness()

  void take(const NameLink& link);
  const Key& key_of(std::string_view name) const;
  const Key& person_key(const Key& key) const;
  std::string_view spelling(const Key& key, std::string_view otherwise) const;
  std::optional<Summary> renamed(const Summary& typed) const;
  void count(const Summary& game, std::map<std::string, std::size_t>& places);
  void find_you(const Identities& identities);
  bool are_known_apart(const Person& one, const Person& other) const;

  std::map<Key, NameLink> merges_;
  std::map<std::string, std::map<Key, NameLink>> exceptions_;  // by the game's id
  std::vector<NameLink> refusals_;
  std::map<Key, std::string> spellings_;
  mutable std::map<std::string, Key, std::less<>> keys_;  // each spelling is folded once

  std::list<Summary> renamed_;
  std::vector<const Summary*> games_;
  std::vector<Person> people_;
  std::string you_;
  bool must_ask_who_ = false;
};

}  // namespace chance::app
