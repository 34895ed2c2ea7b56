// What a live game leaves for a friend who is away, and what that costs.
#include "base/text.hpp"
#include "device.hpp"

namespace chance::test {
namespace {

constexpr int hour = 60 * 60;

// Ben has joined, and it is his turn. Both have chosen notifications.
struct DistantPair {
  DistantPair() {
    const std::string invitation = ann.invite("yahtzee");
    ann.friends().flip_bell(ann.id());
    settle();
    ben.join(invitation);
    ben.friends().flip_bell(ben.id());
    settle();
    relay.end_waits();
    relay.accepted = 0;
  }

  void settle() {
    do {
      for (const Device* device : awake) device->watch();
    } while (relay.deliver());
  }

  // Opens the game after some hours, with nobody else there. The relay has only its lasting copies.
  void visit(Device& device, int hours) {
    relay.kept.clear();
    relay.time += std::int64_t{hours} * hour;
    elapsed += hours * hour;
    device.reload();
    device.tab->platform.now = elapsed;
    awake = {&device};
    settle();
  }

  static std::string topic_of(const Device& device) {
    return device.membership().bells.of(device.membership().token)->topic();
  }

  FakeRelay relay;
  Device ann{"Ann", 1, &relay};
  Device ben{"Ben", 2, &relay};
  std::vector<const Device*> awake = {&ann, &ben};
  int elapsed = 0;
};

TEST_CASE_FIXTURE(DistantPair, "friends who answer each other are not notified") {
  for (int round = 0; round < 3; ++round) {
    for (const Device* device : {&ben, &ann}) {
      REQUIRE(device->take_turn());
      settle();
    }
  }
  CHECK(relay.accepted == 6);
  CHECK(relay.notified.empty());
  relay.end_waits();
  CHECK(relay.notified == std::vector{topic_of(ben) + ": 🎲"});
}

TEST_CASE_FIXTURE(DistantPair, "a turn whose friend is away costs three messages, and lasts") {
  for (int turn = 0; turn < 26; ++turn) {
    CAPTURE(turn);
    Device& mover = turn % 2 == 0 ? ben : ann;
    const Device& away = turn % 2 == 0 ? ann : ben;
    visit(mover, 30);
    REQUIRE(mover.take_turn());
    settle();
    CHECK(relay.accepted == 3 * (turn + 1));
    CHECK(relay.notified.back() == topic_of(away) + (turn < 25 ? ": 🎲" : ": 🏁"));
  }
  CHECK(relay.lasting.size() == 2);
}

TEST_CASE_FIXTURE(DistantPair, "a copy is renewed in silence, and a nudge notifies") {
  visit(ben, 1);
  ben.take_turn();
  settle();
  const std::int64_t first = relay.lasting.back().time;
  visit(ben, 0);
  CHECK(relay.lasting.back().time == first);
  visit(ben, 48);
  CHECK(relay.lasting.back().time == relay.time);
  CHECK(relay.notified.size() == 1);
  // For a friend whose release reads no copies.
  CHECK(relay.kept.size() == 1);

  ben.friends().nudge(ben.id());
  settle();
  CHECK(relay.notified.size() == 2);
}

TEST_CASE_FIXTURE(DistantPair, "a choice of notifications follows its seat, and can be undone") {
  ben.take_turn();
  settle();
  const Device tablet("Ann", 3, &relay);
  REQUIRE(tablet.take_seat(ben.link(), true));
  awake.push_back(&tablet);
  settle();
  CHECK(topic_of(tablet) == topic_of(ann));
  tablet.friends().flip_bell(tablet.id());
  for (const Device* device : {&tablet, &std::as_const(ben)}) {
    REQUIRE(device->take_turn());
    settle();
  }
  relay.end_waits();
  CHECK(relay.notified == std::vector{topic_of(ben) + ": 🎲"});
}

TEST_CASE_FIXTURE(DistantPair, "one phone's topic serves all of a browser's tables") {
  const std::string first = topic_of(ann);
  ann.invite("21");
  CHECK(ann.membership().bells.of(ann.membership().token) == nullptr);
  ann.friends().flip_bell(ann.id());
  CHECK(topic_of(ann) == first);
  CHECK(topic_of(ben) != first);
}

TEST_CASE_FIXTURE(DistantPair, "what is still in the relay's batch is not sent again") {
  visit(ben, 1);
  ben.take_turn();
  settle();
  relay.batches = true;
  ben.reload();
  settle();
  CHECK(relay.accepted == 3);
}

TEST_CASE_FIXTURE(DistantPair, "a copy that is refused is told of, and left later") {
  ben.take_turn();
  settle();
  relay.over_quota = true;
  awake = {&ben};
  relay.end_waits();
  settle();
  CHECK(ben.tab->take_notices().c_str() == doctest::Contains("has reached its limit"));
  relay.over_quota = false;
  relay.cut();
  settle();
  CHECK(relay.notified.size() == 1);
  CHECK(ben.friends().contact(ben.id()).live);
}

TEST_CASE("a note names a phone's topic only in the form of one") {
  constexpr std::string_view good = "0a0b0c0d.1.0123456789abcdef";
  for (const char* bad : {"0a0b0c0d.1.../../0123456789", "0a0b0c0d.0.0123456789abcdef", "a.b", ".",
                          "0a0b0c0d.99999999999.0123456789abcdef", "0a0b0c0d.3.0123456789abcde"}) {
    CHECK(app::Bells::read(concat(good, ' ', bad)).text() == good);
  }
}

}  // namespace
}  // namespace chance::test
