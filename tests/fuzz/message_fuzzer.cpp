// Any bytes as a friend's code, and as its payload: no mutation would get past the checksum. What
// can be read is then offered to each player of the same party as it was at its start.
#include "app/friends/receive.hpp"
#include "formats/link_bytes.hpp"
#include "fuzzing.hpp"

namespace {

using namespace chance;

std::string code_of(const app::Party& party) {
  return write_message(party, party.members.front().token, party.games);
}

void offer(const app::FriendMessage& message, const app::Member& receiver) {
  app::Party ours = message.party;
  ours.games.clear();
  if (ours.is_host(receiver.token)) ours.claim.reset();
  if (ours.is_full()) ours.begin_game();
  const std::string before = code_of(ours);
  Resources none([](const Resource&, const Resources::Listener&) {});

  const auto receipt = receive(ours, receiver.token, message, none);
  if (!receipt) fuzz::check_refusal(receipt.error());
  if (!receipt || *receipt != app::Receipt::News) {
    return fuzz::promise(code_of(ours) == before, "only news changes a party");
  }
  for (const app::PartyGame& sent : message.party.games) {
    const app::PartyGame* const game = ours.find(sent.number);
    fuzz::promise(game != nullptr && !app::outranks(sent.match, game->match),
                  "a receiver is no longer behind");
  }
  fuzz::promise(static_cast<bool>(app::read_message(code_of(ours))), "a party can be sent on");
  const auto again = receive(ours, receiver.token, message, none);
  fuzz::promise(!again || *again != app::Receipt::News, "a repeated message is no news");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  for (const std::string& code : {input, link::seal(input)}) {
    const auto message = app::read_message(code);
    if (!message) {
      fuzz::check_refusal(message.error());
      continue;
    }
    const auto reread = app::read_message(code_of(message->party));
    fuzz::promise(reread && code_of(reread->party) == code_of(message->party),
                  "a party survives its message");
    for (const app::PartyGame& game : message->party.games) {
      fuzz::promise(game.match.verified() == true, "a message cannot choose the luck");
      fuzz::check_round_trips(game.match);
    }
    for (const app::Member& member : message->party.table()) offer(*message, member);
  }
  return 0;
}
