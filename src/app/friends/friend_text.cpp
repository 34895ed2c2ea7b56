// The sentences about parties.
#include "app/friends/friend_text.hpp"

#include <vector>

#include "app/play/game_facts.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::app {
namespace {

std::string last_heard_from(const std::string& name, std::int64_t minutes) {
  const std::int64_t hours = minutes / 60;
  if (hours >= 24) {
    return tr_n("Last heard from {name} {count} day ago.",
                "Last heard from {name} {count} days ago.", hours / 24, name);
  }
  if (hours >= 1) {
    return tr_n("Last heard from {name} {count} hour ago.",
                "Last heard from {name} {count} hours ago.", hours, name);
  }
  if (minutes < 1) return tr("Last heard from {name} just now.", name);
  return tr_n("Last heard from {name} {count} minute ago.",
              "Last heard from {name} {count} minutes ago.", minutes, name);
}

std::string last_heard_from_others(std::int64_t minutes) {
  const std::int64_t hours = minutes / 60;
  if (hours >= 24) {
    return tr_n("Last heard from the others {count} day ago.",
                "Last heard from the others {count} days ago.", hours / 24);
  }
  if (hours >= 1) {
    return tr_n("Last heard from the others {count} hour ago.",
                "Last heard from the others {count} hours ago.", hours);
  }
  if (minutes < 1) return tr("Last heard from the others just now.");
  return tr_n("Last heard from the others {count} minute ago.",
              "Last heard from the others {count} minutes ago.", minutes);
}

Message game_title(const Party& party) { return party.rules->info.title_with(party.options); }

}  // namespace

std::string names_at(const Party& party, std::string_view except_token) {
  std::vector<std::string> names;
  for (const Member& member : party.table()) {
    if (member.token != except_token) names.push_back(printable(member.name));
  }
  return and_list(names);
}

std::string describe_party(const Membership& ours) {
  const Party& party = ours.party;
  if (party.is_full())
    return tr("{game} with {names}", game_title(party), names_at(party, ours.token));
  return tr("{game}: {seated} of {seats} seated", game_title(party), party.members.size(),
            party.size);
}

std::string describe_trouble(LiveLine::Trouble trouble, std::string_view server) {
  switch (trouble) {
    case LiveLine::Trouble::None: break;
    case LiveLine::Trouble::Unreachable:
      return tr("The relay, {server}, cannot be reached. The game can go on by link.", server);
    case LiveLine::Trouble::OverQuota:
      return tr(
          "The relay, {server}, has reached its limit on messages from here. The game can go on by "
          "link.",
          server);
    case LiveLine::Trouble::Refused:
      return tr("The relay, {server}, has refused this game. The game can go on by link.", server);
    case LiveLine::Trouble::TooLarge:
      return tr("This game has grown too long for the relay. The game can go on by link.");
  }
  return {};
}

std::string describe_no_news(const Membership& ours, const FriendMessage& message) {
  if (message.sender == ours.token) {
    if (message.errand != Errand::Friends) return tr("Your seat is in this browser already.");
    return message.party.is_full() ? tr("That is your own link. It is for a friend to open.")
                                   : tr("That is your own invitation. It is for a friend to open.");
  }
  if (ours.party.has_freed(message.sender))
    return tr("That link is from a seat that has been freed.");
  return tr("That link is old: it has nothing that your game does not have already.");
}

std::string describe_offer(const Membership& ours) {
  return ours.is_offered_rematch() ? tr("{name} wants a rematch.", printable(ours.rematch_from))
                                   : "";
}

std::string describe_news(const Membership& ours) {
  const Message game = game_title(ours.party);
  const std::string names = names_at(ours.party, ours.token);
  if (ours.is_over()) {
    return sentences({describe_resignations(ours.party.games.back().match),
                      tr("{game} with {names} has ended.", game, names)});
  }
  return sentences({describe_offer(ours),
                    ours.is_own_turn() ? tr("Your turn: {game} with {names}.", game, names) : ""});
}

std::string describe_surprise(const Membership& ours, const Hearing& hearing) {
  if (!hearing.played_twice.empty()) {
    return tr(
        "{name}’s turn was played on two devices. Everyone goes on with the same one, and the "
        "other is kept under More.",
        hearing.played_twice);
  }
  if (hearing.rematch) return describe_offer(ours);
  if (hearing.resignation && !ours.is_over()) {
    return describe_resignations(ours.party.games.back().match);
  }
  return hearing.played_elsewhere ? tr("You played on another device, and this one has caught up.")
                                  : "";
}

std::string describe_last_heard(const Membership& ours, std::int64_t now) {
  if (ours.heard == 0) return {};
  const std::int64_t minutes = (now - ours.heard) / 60;
  return ours.party.size == 2 ? last_heard_from(names_at(ours.party, ours.token), minutes)
                              : last_heard_from_others(minutes);
}

std::string describe_lost_seat(const Party& theirs, std::string_view own_token) {
  if (theirs.has_freed(own_token)) {
    return tr("{name} has freed your seat. To play after all, open a new invitation.",
              printable(theirs.members.front().name));
  }
  return tr(
      "The last seat was taken before your answer arrived: {names} are playing. Ask for a new "
      "invitation.",
      names_at(theirs));
}

}  // namespace chance::app
