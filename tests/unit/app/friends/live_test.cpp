// Friends who play through a relay, which may lose, repeat and reorder their messages.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "device.hpp"
#include "support/playing.hpp"
#include "support/sampling.hpp"

namespace chance::test {
namespace {

struct LiveTable {
  LiveTable(std::string_view game, int size, int first_number = 1) {
    constexpr std::array names = {"Ann", "Ben", "Cy", "Di"};
    for (int index = 0; index < size; ++index) {
      devices.emplace_back(names.at(devices.size()), first_number + index, &relay);
    }
    invitation = devices[0].invite(game, size);
    for (const Device& guest : std::span(devices).subspan(1)) guest.join(invitation);
  }

  void settle() {
    do {
      for (const Device& device : devices) device.watch();
    } while (relay.deliver());
  }

  // Returns how many turns were taken.
  int play_round() {
    int turns = 0;
    for (const Device& device : devices) {
      settle();
      turns += device.take_turn() ? 1 : 0;
    }
    settle();
    return turns;
  }

  void finish() {
    while (play_round() > 0) {
    }
  }

  bool agrees() const {
    return std::ranges::all_of(devices, [this](const Device& device) {
      return device.game() != nullptr && device.shared_record() == devices[0].shared_record();
    });
  }

  std::string records() const {
    std::string text;
    for (const Device& device : devices) {
      const Record& record = device.party().games.back().match.record();
      text += concat(record.id, ": ", record.moves.size(), " moves, ", record.resigned.size(),
                     " resigned; shown: ", device.id(), ", ", device.game()->record().moves.size(),
                     " moves\n");
    }
    return text;
  }

  FakeRelay relay;
  std::vector<Device> devices;
  std::string invitation;
};

TEST_CASE("live play takes two messages to join and one for each turn") {
  LiveTable table("yahtzee", 2);
  table.settle();
  CHECK(table.relay.accepted == 2);
  table.finish();
  table.relay.end_waits();
  // The last turn, which nobody answers, also leaves a copy.
  CHECK(table.relay.accepted == 2 + 26 + 1);
  CHECK(table.agrees());
  CHECK(table.devices[0].game()->match().finished());
  for (Device& device : table.devices) device.reload();
  table.settle();
  CHECK(table.relay.accepted == 2 + 26 + 1);
}

TEST_CASE("the relay is not contacted until live play has been chosen or accepted") {
  FakeRelay relay;
  const Device ann("Ann", 1, &relay);
  const Device ben("Ben", 2, &relay);
  REQUIRE(ann.friends().invite(**find_game("21"), 2, "Ann", false));
  ben.join(ann.link());
  CHECK(relay.lines_open() == 0);
  ben.open(ann.invite("21"));
  CHECK(relay.lines_open() == 1);
  REQUIRE(ben.friends().join("Ben", false));
  ben.tab->settle();
  CHECK(relay.lines_open() == 1);
}

TEST_CASE("a relay that has lost its messages is sent the game again") {
  LiveTable table("yahtzee", 2);
  table.settle();
  table.devices[1].take_turn();
  table.relay.kept.clear();
  table.relay.cut();
  table.settle();
  CHECK(table.devices[0].game()->awaits_person());
  CHECK(table.devices[1].tab->take_notices().empty());
}

TEST_CASE("when the relay fails the player is told, and the game goes on by link") {
  LiveTable table("yahtzee", 2);
  table.settle();
  std::string cause;
  SUBCASE("down") {
    table.relay.down = true;
    table.relay.cut();
    cause = "cannot be reached";
  }
  SUBCASE("over its quota") {
    table.relay.over_quota = true;
    cause = "has reached its limit";
  }
  const Device& ann = table.devices[0];
  const Device& ben = table.devices[1];
  ben.take_turn();
  table.settle();
  CHECK(ben.tab->take_notices().c_str() == doctest::Contains(cause.c_str()));
  CHECK(ben.friends().contact(ben.id()).owes_link);
  ann.open(ben.link());
  CHECK(ann.take_turn());

  table.relay.down = table.relay.over_quota = false;
  table.relay.cut();
  table.finish();
  CHECK(table.agrees());
  CHECK(ben.friends().contact(ben.id()).live);
}

TEST_CASE("a latecomer to a live table learns that it is full, and disturbs nobody") {
  LiveTable table("yahtzee", 2);
  table.play_round();
  const int accepted = table.relay.accepted;
  const Device cy("Cy", 9, &table.relay);
  cy.join(table.invitation);
  table.settle();
  cy.watch();
  CHECK(cy.tab->take_notices().c_str() == doctest::Contains("The last seat was taken"));
  CHECK(cy.route().page == "friend");
  CHECK(table.relay.accepted == accepted);
}

TEST_CASE("a turn that comes while the player is elsewhere is announced, and sent by one tab") {
  LiveTable table("yahtzee", 2);
  table.settle();
  const Device& ann = table.devices[0];
  Tab second(table.devices[1].tab->disk(), &table.relay);
  second.settle();
  ann.tab->open("#/history");
  table.settle();
  second.settle();
  table.devices[1].take_turn();
  second.settle();
  table.settle();
  CHECK(ann.tab->take_notices() == "Your turn: Yahtzee with Ben.");
  CHECK(table.relay.accepted == 3);
}

// One step of a bad day, chosen by the stream.
void meddle(LiveTable& table, std::vector<FakeRelay::Post>& adrift, ByteSource& luck) {
  const auto pick = [&luck](auto& list) -> auto& {
    const auto count = static_cast<int>(std::min<std::size_t>(list.size(), 8));
    return list[list.size() - 1 - static_cast<std::size_t>(luck.below(count))];
  };
  Device& device = pick(table.devices);
  const int roll = luck.below(100);
  if (roll < 35) {
    device.take_turn();
  } else if (roll < 45) {
    device.make_move();
  } else if (roll < 60) {
    // Accepted, and then lost unless a later step brings it.
    for (const FakeRelay::Post& post : std::exchange(table.relay.in_flight, {})) {
      table.relay.tell(post.line, app::Relay::Event::Sent);
      adrift.push_back(post);
    }
  } else if (roll < 78) {
    if (!adrift.empty()) table.relay.broadcast(pick(adrift));
  } else if (roll < 84) {
    table.relay.deliver();
  } else if (roll < 88) {
    table.relay.kept.clear();
    table.relay.cut();
  } else if (roll < 91) {
    device.reload();
  } else if (roll < 94) {
    device.open(pick(table.devices).link());
  } else if (roll < 96) {
    device.friends().resign(device.id());
  } else {
    device.friends().rematch(device.id());
  }
  device.tab->settle();
}

TEST_CASE("devices converge whatever is lost, repeated or reordered") {
  std::vector<const GameInfo*> games;
  for (const Rules* rules : all_games()) {
    if (rules->info.with_friends) games.push_back(&rules->info);
  }
  int rematches = 0;
  int resignations = 0;
  for (int trial = 0; trial < (only_samples ? 10 : 30); ++trial) {
    CAPTURE(trial);
    SeedStream luck = fixed_stream(concat("bad day ", trial));
    const GameInfo& game = *games[static_cast<std::size_t>(trial) % games.size()];
    LiveTable table(game.id, std::min(2 + luck.below(3), game.most_players), 1 + 4 * trial);
    std::vector<FakeRelay::Post> adrift;
    for (int step = 0; step < 120; ++step) meddle(table, adrift, luck);

    table.relay.cut();
    table.settle();
    const int latest = table.devices[0].party().games.back().number;
    for (const Device& device : table.devices) {
      device.tab->open("#/friend?id=" + device.party().id());
      device.watch();
      if (device.id() != device.party().record_id(latest)) device.friends().rematch(device.id());
    }
    table.settle();
    for (const Device& device : table.devices) {
      if (!device.game()->match().finished() && trial % 5 > 0) device.friends().resign(device.id());
    }
    table.finish();
    INFO(table.records());
    REQUIRE(table.agrees());
    CHECK(table.devices[0].id() == table.devices[0].party().record_id(latest));
    CHECK(table.devices[0].game()->match().finished());
    for (const Device& device : table.devices) CHECK(std::ssize(device.tab->history()) == latest);
    rematches += latest - 1;
    resignations += static_cast<int>(table.devices[0].game()->record().resigned.size());
  }
  CHECK(rematches > 0);
  CHECK(resignations > 0);
}

}  // namespace
}  // namespace chance::test
