// Keeping the links in one order on every device.
#include "app/settings/identities.hpp"

#include <algorithm>
#include <tuple>

#include "core/record.hpp"

namespace chance::app {
namespace {

bool is_earlier_link(const NameLink& one, const NameLink& other) {
  return std::tie(one.time, one.holds, one.name, one.person, one.game) <
         std::tie(other.time, other.holds, other.name, other.person, other.game);
}

}  // namespace

void Identities::remember(const NameLink& link) {
  const auto old = std::ranges::find_if(links, [&](const NameLink& each) {
    return each.game == link.game && each.name == link.name && each.person == link.person;
  });
  if (old != links.end()) {
    if (!is_earlier_link(*old, link)) return;
    links.erase(old);
  }
  links.insert(std::ranges::upper_bound(links, link, is_earlier_link), link);
  if (links.size() > most_links) links.erase(links.begin());
}

void Identities::say(NameLink link, std::int64_t now) {
  const std::int64_t earliest = links.empty() ? 0 : links.back().time + 1;
  link.time = std::min(std::max(now, earliest), latest_time);
  remember(link);
}

void Identities::add(const Identities& other) {
  if (!you) you = other.you;
  for (const NameLink& link : other.links) remember(link);
}

}  // namespace chance::app
