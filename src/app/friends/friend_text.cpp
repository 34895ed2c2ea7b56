// The sentences about parties.
#include "app/friends/friend_text.hpp"

#include <vector>

#include "app/play/game_facts.hpp"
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
    case LiveLine::Trouble::Refused:
      return concat("The relay, ", server, ", has refused this game.", way_on);
    case LiveLine::Trouble::TooLarge:
      return concat("This game has grown too long for the relay.", way_on);
  }
  return {};
}

std::string describe_no_news(const Membership& ours, const FriendMessage& message) {
  if (message.sender == ours.token) {
    if (message.errand != Errand::Friends) return "Your seat is in this browser already.";
    return concat("That is your own ", message.party.is_full() ? "link" : "invitation",
                  ". It is for a friend to open.");
  }
  if (ours.party.has_freed(message.sender)) return "That link is from a seat that has been freed.";
  return "That link is old: it has nothing that your game does not have already.";
}

std::string describe_news(const Membership& ours) {
  const std::string which = describe_party(ours);
  if (ours.is_over()) {
    const std::string resigned = describe_resignations(ours.party.games.back().match);
    return concat(resigned, resigned.empty() ? "" : " ", which, " has ended.");
  }
  return ours.is_own_turn() ? concat("Your turn: ", which, '.') : "";
}

std::string describe_surprise(const Membership& ours, const Hearing& hearing) {
  if (!hearing.played_twice.empty()) {
    return concat(hearing.played_twice,
                  "’s turn was played on two devices. Everyone goes on with the same one, and the "
                  "other is kept under More.");
  }
  if (hearing.resignation && !ours.is_over()) {
    return describe_resignations(ours.party.games.back().match);
  }
  return hearing.played_elsewhere ? "You played on another device, and this one has caught up."
                                  : "";
}

std::string describe_last_heard(const Membership& ours, std::int64_t now) {
  if (ours.heard == 0) return {};
  const std::int64_t minutes = (now - ours.heard) / 60;
  const std::int64_t hours = minutes / 60;
  const std::string ago = hours >= 24    ? counted(hours / 24, "day") + " ago"
                          : hours >= 1   ? counted(hours, "hour") + " ago"
                          : minutes >= 1 ? counted(minutes, "minute") + " ago"
                                         : "just now";
  const std::string whom = ours.party.size == 2 ? names_at(ours.party, ours.token) : "the others";
  return concat("Last heard from ", whom, ' ', ago, '.');
}

std::string describe_lost_seat(const Party& theirs, std::string_view own_token) {
  if (theirs.has_freed(own_token)) {
    return concat(printable(theirs.members.front().name),
                  " has freed your seat. To play after all, open a new invitation.");
  }
  return concat("The last seat was taken before your answer arrived: ", names_at(theirs),
                " are playing. Ask for a new invitation.");
}

}  // namespace chance::app
