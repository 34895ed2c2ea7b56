// A seat belongs to a person: other browsers, backups, mixed carriers, and friends who leave.
#include <algorithm>

#include "app/friends/set_aside.hpp"
#include "device.hpp"

namespace chance::test {
namespace {

using app::Due;

// Ben has played the first turn, and Ann has answered with `reply`.
struct GameUnderWay {
  GameUnderWay() {
    ben.join(ann.invite("yahtzee"));
    ben.take_turn();
    ann.open(ben.link());
    ann.take_turn();
    reply = ann.link();
  }

  Device ann{"Ann", 1};
  Device ben{"Ben", 2};
  Device bens_other{"Ben", 3};
  std::string reply;
};

// Rolls once, and scores in the first or the last box that is open.
void score_at_once(const Device& device, bool last) {
  device.watch();
  REQUIRE(device.game()->request_chance());
  std::vector<std::string> moves = device.game()->match().position().legal_moves();
  std::erase_if(moves, [](const std::string& move) { return !move.starts_with("score"); });
  REQUIRE(device.game()->play(last ? moves.back() : moves.front()));
  device.tab->settle();
}

void pass_relayed(FakeRelay& relay, const Device& first, const Device& second) {
  do {
    first.watch();
    second.watch();
  } while (relay.deliver());
}

bool says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("a game with friends is stored once, with its half turn, and that survives a reload") {
  GameUnderWay game;
  game.ben.open(game.reply);
  REQUIRE(game.ben.make_move());
  game.ben.game()->set_draft("kept");
  const Record before = game.ben.game()->record();
  game.ben.reload();
  CHECK(game.ben.game()->record() == before);
  CHECK(game.ben.game()->draft() == "kept");
  for (const auto& [key, text] : game.ben.tab->disk()->store.values)
    CHECK_FALSE(key.starts_with("saves/"));
}

TEST_CASE("a turn's link offers each seat but the sender's, and the first browser catches up") {
  const GameUnderWay game;
  CHECK_FALSE(Device("Ann", 4).take_seat(game.reply));
  REQUIRE(game.bens_other.take_seat(game.reply));
  REQUIRE(game.bens_other.take_turn());
  CHECK(game.ann.open(game.bens_other.link()).empty());
  game.ann.take_turn();
  CHECK(says(game.ben.open(game.ann.link()), "You played on another device"));
  game.ben.watch();
  CHECK(game.ben.shared_record() == game.ann.shared_record());
  CHECK(game.ben.due() == Due::Turn);
}

TEST_CASE("the link to another device moves half a turn, or one that has not been sent") {
  const GameUnderWay game;
  game.ben.open(game.reply);
  Due due = Due::Turn;
  SUBCASE("half") { game.ben.make_move(); }
  SUBCASE("whole") {
    game.ben.take_turn();
    due = Due::Link;
  }
  game.ben.tab->settle();
  const std::string link = game.ben.friends().moving_link(game.ben.id());
  CHECK_FALSE(Device("Ann", 4).take_seat(link));
  REQUIRE(game.bens_other.take_seat(link));
  CHECK(game.bens_other.shared_record() == game.ben.shared_record());
  CHECK(game.bens_other.due() == due);
}

TEST_CASE("of one turn played on two devices, the one that a friend has built on stands") {
  for (const bool last : {false, true}) {
    const GameUnderWay game;
    game.ben.open(game.reply);
    REQUIRE(game.bens_other.take_seat(game.reply));
    score_at_once(game.ben, last);
    score_at_once(game.bens_other, !last);
    const Record first = game.ben.shared_record();
    game.ann.open(game.ben.link());
    REQUIRE(game.ann.make_move());
    CHECK(says(game.ann.open(game.bens_other.link()), "played on two devices"));
    CHECK(app::continues(game.ann.shared_record(), first));
    game.ann.take_turn();
    CHECK(says(game.bens_other.open(game.ann.link()), "Ben’s turn was played on two devices"));
    game.bens_other.watch();
    CHECK(game.bens_other.shared_record() == game.ann.shared_record());
    REQUIRE(game.bens_other.membership().set_aside.size() == 1);
    CHECK(says(app::describe_set_aside(game.bens_other.membership().set_aside.front()), "Ben"));
  }
}

TEST_CASE(
    "a live game is live on the device that imports its backup, and a second import is none") {
  FakeRelay relay;
  const Device ann("Ann", 1, &relay);
  const Device fresh("Ben", 3, &relay);
  std::string backup;
  {
    const Device ben("Ben", 2, &relay);
    ben.join(ann.invite("yahtzee"));
    ben.take_turn();
    pass_relayed(relay, ann, ben);
    backup = ben.tab->backup();
  }
  CHECK(fresh.tab->import(backup) == "Imported 1 game.");
  CHECK(fresh.tab->import(backup) == "Imported 0 games. 1 was here already.");
  fresh.tab->open("#/friend?id=" + ann.party().id());
  REQUIRE(ann.take_turn());
  pass_relayed(relay, ann, fresh);
  REQUIRE(fresh.take_turn());
  pass_relayed(relay, ann, fresh);
  CHECK(ann.due() == Due::Turn);
  CHECK(
      says(fresh.tab->import(replaced(backup, R"("turn":[])", R"("turn":["x"])")), "has a fault"));
}

TEST_CASE("a live player owes a link to a friend who is not, until the friend goes live") {
  FakeRelay relay;
  const Device ann("Ann", 1, &relay);
  const Device ben("Ben", 2, &relay);
  ben.open(ann.invite("yahtzee"));
  REQUIRE(ben.friends().join("Ben", false));
  ben.take_turn();
  ann.open(ben.link());
  ann.take_turn();
  pass_relayed(relay, ann, ben);
  REQUIRE(ann.due() == Due::Link);
  ben.open(ann.link());
  ben.friends().set_live(ben.id(), true);
  ben.take_turn();
  pass_relayed(relay, ann, ben);
  REQUIRE(ann.take_turn());
  // Ben goes back to links just as that turn takes the relay.
  ben.friends().set_live(ben.id(), false);
  pass_relayed(relay, ann, ben);
  CHECK(ann.due() == Due::Friend);
  REQUIRE(ben.due() == Due::Link);
  ann.open(ben.link());
  CHECK(ann.due() == Due::Link);
}

TEST_CASE("a turn has gone only when the share sheet or the clipboard has taken it") {
  const GameUnderWay game;
  game.ben.open(game.reply);
  score_at_once(game.ben, true);
  const auto send = [&](Result<bool> answer) {
    game.ben.tab->platform.files.sheet_answer = std::move(answer);
    game.ben.tab->app.end_frame(app::send_turn(game.ben.id()));
    game.ben.tab->settle();
  };
  send(false);
  CHECK(game.ben.due() == Due::Link);
  CHECK(game.ben.game()->can_undo());
  SUBCASE("shared") { send(true); }
  SUBCASE("copied, where the sheet fails") { send(Error{"No sheet"}); }
  CHECK(game.ben.due() == Due::Friend);
  CHECK_FALSE(game.ben.game()->can_undo());
}

TEST_CASE("Invite again says how the invitation goes") {
  FakeRelay relay;
  const auto told_to = [&](bool host, FakeRelay* carrier, Result<bool> sheet_answer) {
    const Device ann("Ann", 1, carrier);
    const Device ben("Ben", 2, carrier);
    ben.join(ann.invite("yahtzee"));
    ben.take_turn();
    pass_relayed(relay, ann, ben);
    if (carrier == nullptr) ann.open(ben.link());
    ann.friends().resign(ann.id());
    pass_relayed(relay, ann, ben);
    if (carrier == nullptr) ben.open(ann.link());

    const Device& asker = host ? ann : ben;
    asker.tab->take_notices();
    asker.tab->platform.files.sheet_answer = std::move(sheet_answer);
    asker.tab->app.end_frame(app::invite_again(asker.id()));
    asker.tab->settle();
    return asker.tab->take_notices();
  };
  CHECK(told_to(true, nullptr, true) == "You go first. The invitation goes with your turn.");
  CHECK(told_to(false, nullptr, true) == "Invitation sent.");
  CHECK(told_to(false, nullptr, false).empty());
  CHECK(told_to(false, nullptr, Error{"No sheet"}).starts_with("Invitation copied."));
  CHECK(told_to(false, &relay, true) == "The invitation is on its way to Ann.");
}

TEST_CASE("the host frees a held seat, and another friend plays it") {
  const GameUnderWay game;
  const auto guests = game.ann.friends().removable(game.ann.id());
  REQUIRE(guests.size() == 1);
  CHECK(game.ben.friends().removable(game.ben.id()).empty());
  game.ann.friends().remove_guest(game.ann.id(), guests.front().token);
  const std::string invitation = game.ann.link();
  CHECK(game.ann.route().page == "friend");
  CHECK(game.ann.tab->app.games().saved().unfinished().empty());
  game.ben.open(game.reply);
  game.ben.take_turn();
  CHECK(says(game.ann.open(game.ben.link()), "has been freed"));

  const Device cy("Cy", 4);
  cy.join(invitation);
  cy.take_turn();
  game.ann.open(cy.link());
  REQUIRE(game.ann.take_turn());
  CHECK(game.ann.game()->record().players.front().name == "Cy");
  CHECK(says(game.ben.open(game.ann.link()), "Ann has freed your seat"));
  CHECK(game.ben.friends().all().empty());
}

TEST_CASE("a table of three plays on without a guest who holds it up") {
  const Device ann("Ann", 1);
  const Device ben("Ben", 2);
  const Device cy("Cy", 3);
  const std::string invitation = ann.invite("yahtzee", 3);
  for (const Device* guest : {&ben, &cy}) {
    guest->join(invitation);
    ann.open(guest->link());
  }
  const auto guests = ann.friends().removable(ann.id());
  REQUIRE(guests.size() == 1);
  ann.friends().remove_guest(ann.id(), guests.front().token);
  CHECK(cy.open(ann.link()) == "Ben resigned.");
  CHECK(cy.take_turn());
}

TEST_CASE("guests whom the host seats in two browsers, in two orders, end at one table") {
  const Device ann("Ann", 1);
  const Device anns_other("Ann", 4);
  const Device ben("Ben", 2);
  const Device cy("Cy", 3);
  const std::string invitation = ann.invite("yahtzee", 3);
  ben.join(invitation);
  cy.join(invitation);
  REQUIRE(anns_other.take_seat(cy.link()));
  anns_other.open(ben.link());
  ann.open(ben.link());
  ann.open(cy.link());
  REQUIRE(ann.party().members != anns_other.party().members);
  ben.open(ann.link());
  cy.open(anns_other.link());
  REQUIRE(ben.take_turn());
  for (const Device* device : {&ann, &anns_other, &cy}) {
    device->open(ben.link());
    device->watch();
    CHECK(device->shared_record() == ben.shared_record());
  }
}

TEST_CASE("deleting a game resigns it, and that waits for the friend until it has been seen") {
  FakeRelay relay;
  Device ann("Ann", 1, &relay);
  const Device ben("Ben", 2, &relay);
  ben.join(ann.invite("yahtzee"));
  pass_relayed(relay, ann, ben);
  const std::string id = ann.id();
  ann.tab->open("#/games");
  ben.tab->open("#/history");
  CHECK(ann.friends().waiting_count() == 0);
  ben.tab->app.end_frame(app::delete_unfinished(id));
  pass_relayed(relay, ann, ben);
  CHECK(ben.tab->app.games().saved().find(id) == nullptr);
  CHECK(ben.tab->history().empty());
  CHECK(says(ann.tab->take_notices(), "Ben resigned."));
  ann.reload();
  CHECK(ann.friends().waiting_count() == 1);
  ann.tab->open("#/friend?id=" + id);
  CHECK(ann.game()->match().conceded());
  CHECK(ann.friends().waiting_count() == 0);
}

TEST_CASE("deleting a game that goes by link hands over the link that says so") {
  const GameUnderWay game;
  const std::string id = game.ben.id();
  game.ben.tab->open("#/history");
  game.ben.tab->app.end_frame(app::delete_unfinished(id));
  game.ann.open(game.ben.tab->platform.files.clipboard);
  CHECK(game.ann.game()->match().conceded());
}

}  // namespace
}  // namespace chance::test
