// Following the links from name to person.
#include "app/history/people.hpp"

#include <algorithm>
#include <memory>

#include "app/history/history.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"

namespace chance::app {
namespace {

// A likeness without what is often left out in typing: accents, strokes and punctuation.
std::string roughly(std::string_view key) {
  constexpr CharacterRange accents = {0x300, 0x36F};
  constexpr std::u32string_view marked = U"ıøłđħ";
  constexpr std::u32string_view bare = U"ioldh";
  std::string rough;
  while (!key.empty()) {
    const char32_t character = take_character(key).value_or(replacement_character);
    if (accents.holds(character) || std::u32string_view(U"'-‐–.").find(character) != bare.npos)
      continue;
    const std::size_t place = marked.find(character);
    append_character(rough, place == marked.npos ? character : bare[place]);
  }
  return rough;
}

}  // namespace

// Here rather than in history.cpp, with all that the table does not need.
const People& History::people() const {
  const Summaries listed = games();
  if (!people_) people_ = std::make_shared<const People>(listed, identities_);
  return *people_;
}

People::People(Summaries typed, const Identities& identities) {
  for (const NameLink& link : identities.links) take(link);
  std::map<std::string, std::size_t> places;
  games_.reserve(typed.size());
  for (const Summary* game : typed) {
    if (!game->has(Summary::Mark::Imported)) {
      for (const Summary::Seat& seat : game->seats) {
        if (!seat.is_bot) spellings_.try_emplace(key_of(seat.name), seat.name);
      }
      if (auto changed = renamed(*game)) game = &renamed_.emplace_back(*std::move(changed));
      count(*game, places);
    }
    games_.push_back(game);
  }
  find_you(identities);
}

// The links come oldest first, and a later one overrules.
void People::take(const NameLink& link) {
  const Key& from = key_of(link.name);
  const Key& to = key_of(link.person);
  std::map<Key, NameLink>& links = link.game.empty() ? merges_ : exceptions_[link.game];
  if (!link.holds) {
    const auto old = links.find(from);
    if (old != links.end() && key_of(old->second.person) == to) links.erase(old);
    if (link.game.empty()) refusals_.push_back(link);
    return;
  }
  if (link.game.empty()) {
    spellings_[to] = printable(link.person);
  } else {
    spellings_.try_emplace(to, printable(link.person));
  }
  links.erase(from);
  if (from == to) return;
  // To take an old name again would close a circle, so that name is set free.
  if (link.game.empty() && person_key(to) == from) links.erase(to);
  links[from] = link;
}

const People::Key& People::key_of(std::string_view name) const {
  auto found = keys_.find(name);
  if (found == keys_.end()) found = keys_.emplace(name, likeness(printable(name))).first;
  return found->second;
}

const People::Key& People::person_key(const Key& key) const {
  const Key* last = &key;
  for (auto link = merges_.find(key); link != merges_.end(); link = merges_.find(*last))
    last = &key_of(link->second.person);
  return *last;
}

std::string_view People::spelling(const Key& key, std::string_view otherwise) const {
  const auto found = spellings_.find(key);
  if (found == spellings_.end()) return otherwise;
  return found->second;
}

// Nothing if every name stays. Nobody has two seats, so where both played they stay two.
std::optional<Summary> People::renamed(const Summary& typed) const {
  const auto exceptions = exceptions_.find(typed.id);
  std::optional<Summary> changed;
  for (std::size_t place = 0; place < typed.seats.size(); ++place) {
    const Summary::Seat& seat = typed.seats[place];
    if (seat.is_bot) continue;
    const Key& own = key_of(seat.name);
    const Key* meant = &own;
    if (exceptions != exceptions_.end() && exceptions->second.contains(own))
      meant = &key_of(exceptions->second.at(own).person);
    meant = &person_key(*meant);
    const auto is_meant = [&](const Summary::Seat& each) { return key_of(each.name) == *meant; };
    if (*meant != own && std::ranges::any_of((changed ? *changed : typed).seats, is_meant))
      meant = &own;
    const std::string_view name = spelling(*meant, seat.name);
    if (name == seat.name) continue;
    if (!changed) changed = typed;
    changed->seats[place].name = name;
  }
  return changed;
}

void People::count(const Summary& game, std::map<std::string, std::size_t>& places) {
  for (const Summary::Seat& seat : game.seats) {
    if (seat.is_bot) continue;
    const auto [place, is_new] = places.try_emplace(seat.name, people_.size());
    if (is_new) people_.push_back({seat.name});
    Person& person = people_[place->second];
    ++person.games;
    person.plays_here = person.plays_here || (!seat.elsewhere && game.counts());
  }
}

void People::find_you(const Identities& identities) {
  if (identities.you) {
    if (!identities.you->empty()) you_ = name_of(*identities.you);
    return;
  }
  const auto here = std::ranges::count_if(people_, &Person::plays_here);
  if (here == 1) you_ = std::ranges::find_if(people_, &Person::plays_here)->name;
  must_ask_who_ = here > 1;
}

Summary People::identified(Summary typed) const {
  if (typed.has(Summary::Mark::Imported)) return typed;
  auto changed = renamed(typed);
  return changed ? *std::move(changed) : std::move(typed);
}

bool People::has(std::string_view name) const {
  return std::ranges::count(people_, name_of(name), &Person::name) > 0;
}

std::string People::name_of(std::string_view name) const {
  return printable(spelling(person_key(key_of(name)), name));
}

bool People::are_one(std::string_view name, std::string_view other) const {
  return person_key(key_of(name)) == person_key(key_of(other));
}

bool People::are_known_apart(const Person& one, const Person& other) const {
  const auto is_about_them = [&](const NameLink& link) {
    return (are_one(link.name, one.name) && are_one(link.person, other.name)) ||
           (are_one(link.name, other.name) && are_one(link.person, one.name));
  };
  const auto has_both = [&](const Summary* game) {
    return std::ranges::count(game->seats, one.name, &Summary::Seat::name) > 0 &&
           std::ranges::count(game->seats, other.name, &Summary::Seat::name) > 0;
  };
  // Whoever was given some of a namesake's games is known to be someone else.
  for (const auto& [game, links] : exceptions_) {
    if (std::ranges::any_of(links, is_about_them, &std::pair<const Key, NameLink>::second))
      return true;
  }
  return std::ranges::any_of(refusals_, is_about_them) || std::ranges::any_of(games_, has_both);
}

std::optional<std::pair<std::string, std::string>> People::near_miss() const {
  std::map<std::string, std::vector<const Person*>> alike;
  for (const Person& person : people_) {
    if (merges_.contains(key_of(person.name))) continue;
    std::vector<const Person*>& others = alike[roughly(key_of(person.name))];
    for (const Person* other : others) {
      if (are_known_apart(person, *other)) continue;
      return other->games > person.games ? std::pair(person.name, other->name)
                                         : std::pair(other->name, person.name);
    }
    others.push_back(&person);
  }
  return std::nullopt;
}

std::vector<NameLink> People::links_to(std::string_view name) const {
  std::vector<NameLink> found;
  const auto gather = [&](const std::map<Key, NameLink>& links) {
    for (const auto& [key, link] : links) {
      if (are_one(link.person, name)) found.push_back(link);
    }
  };
  gather(merges_);
  for (const auto& [game, links] : exceptions_) gather(links);
  return found;
}

}  // namespace chance::app
