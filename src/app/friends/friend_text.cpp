// The sentences about parties.
#include "app/friends/friend_text.hpp"

#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::app {

std::string names_at(const Party& party, std::string_view except_token) {
  std::vector<std::string> names;
  for (const Member& member : party.table()) {
    if (member.token != except_token) names.push_back(printable(member.name));
  }
  if (names.size() < 2) return join(names, "");
  return concat(join(std::span(names).first(names.size() - 1), ", "), " and ", names.back());
}

std::string describe_party(const Membership& ours) {
  const Party& party = ours.party;
  const std::string_view title = party.rules->info.title_with(party.options);
  if (party.is_full()) return concat(title, " with ", names_at(party, ours.token));
  return concat(title, ": ", party.members.size(), " of ", party.size, " seated");
}

std::string describe_trouble(LiveLine::Trouble trouble, std::string_view server) {
  constexpr std::string_view way_on = " The game can go on by link.";
  switch (trouble) {
    case LiveLine::Trouble::None: break;
    case LiveLine::Trouble::Unreachable:
      return concat("The relay, ", server, ", cannot be reached.", way_on);
    case LiveLine::Trouble::OverQuota:
      return concat("The relay, ", server, ", has reached its limit on messages from here.",
                    way_on);
    case LiveLine::Trouble::TooLarge:
      return concat("This game has grown too long for the relay.", way_on);
  }
  return {};
}

std::string describe_no_news(const Membership& ours, const Message& message) {
  if (message.sender == ours.token) {
    return concat("That is your own ", message.party.is_full() ? "link" : "invitation",
                  ". It is for a friend to open.");
  }
  return "That link is old: it has nothing that your game does not have already.";
}

std::string describe_news(const Membership& ours) {
  const Party& party = ours.party;
  if (party.games.empty()) return {};
  const PartyGame& game = party.games.back();
  const std::string which = describe_party(ours);
  if (game.match.finished()) return concat(which, " has ended.");
  const bool due = game.match.turn().seat == party.seat_of(ours.token, game.number);
  return due ? concat("Your turn: ", which, '.') : "";
}

std::string describe_lost_seat(const Party& party) {
  return concat("The last seat was taken before your answer arrived: ", names_at(party),
                " are playing. Ask for a new invitation.");
}

}  // namespace chance::app
