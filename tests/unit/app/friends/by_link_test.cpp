// Friends who pass links by hand: whole games, seats, resigning, rematches and bad links.
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "device.hpp"
#include "formats/link.hpp"
#include "formats/link_bytes.hpp"
#include "formats/record_json.hpp"

namespace chance::test {
namespace {

using doctest::Contains;

struct TwoFriends {
  // With the usual rules, so that the links grow as long as they really do.
  explicit TwoFriends(std::string_view game = "yahtzee") : invitation(ann.invite(game, 2, {})) {
    ben.join(invitation);
  }

  void pass_turns(int rounds) const {
    for (; rounds > 0; --rounds) {
      ben.take_turn();
      ann.open(ben.link());
      ann.take_turn();
      ben.open(ann.link());
    }
    ben.watch();
  }

  void finish() const {
    while (!ben.game()->match().finished()) pass_turns(1);
    pass_turns(1);
  }

  Device ann{"Ann", 1};
  Device ben{"Ben", 2};
  std::string invitation;
};

// A link that an altered copy of the game could make on this device.
std::string forged(const Device& device, const std::function<void(app::Party&)>& alter) {
  app::Party party = device.party();
  alter(party);
  return "#/friend?m=" +
         write_message(party, device.friends().find(device.id())->token, party.games);
}

std::string with_payload(const std::string& link, std::string_view from, std::string_view to) {
  const std::string payload = *link::unseal(link.substr(link.find("m=") + 2));
  return "#/friend?m=" + link::seal(replaced(payload, from, to));
}

TEST_CASE("every game for friends can be finished by link, and leaves one equal record on each") {
  int games = 0;
  for (const Rules* rules : all_games()) {
    if (!rules->info.with_friends) continue;
    CAPTURE(rules->info.id);
    ++games;
    const TwoFriends two(rules->info.id);
    two.finish();
    CHECK(two.ann.shared_record() == two.ben.shared_record());
    CHECK(two.ann.game()->match().verified() == true);
    CHECK(two.ann.game()->record().own_seat == 1);
    CHECK(two.ben.game()->record().own_seat == 0);
    for (const Device* device : {&two.ann, &two.ben}) {
      CHECK(device->tab->history().size() == 1);
      CHECK(device->tab->app.games().saved().unfinished().empty());
    }
  }
  CHECK(games >= 3);
}

TEST_CASE("a device moves only its own seat, and a turn that has gone cannot be undone") {
  const TwoFriends two;
  app::GameSession& game = *two.ben.game();
  REQUIRE(game.request_chance());
  REQUIRE(game.play("keep none"));
  CHECK_FALSE(game.can_undo());  // the dice have been seen
  REQUIRE(game.play("score chance"));
  two.ben.tab->settle();
  CHECK(game.request_chance().error().message == "It is Ann’s turn.");
  CHECK(two.ben.friends().contact(two.ben.id()).owes_link);
  REQUIRE(game.can_undo());
  game.undo();
  REQUIRE(game.play("score ones"));

  two.ann.open(two.ben.link());
  CHECK_FALSE(two.ben.friends().contact(two.ben.id()).owes_link);
  CHECK_FALSE(game.can_undo());
  CHECK(two.ann.tab->app.games().continuable().front().label == "Your turn: Yahtzee, round 1");
  CHECK(two.ben.tab->app.games().continuable().front().label == "Waiting: Yahtzee, round 1");
  two.ann.watch();
  CHECK(two.ann.game()->record().moves.back() == "score ones");
  CHECK_FALSE(two.ann.game()->record().assisted);
}

TEST_CASE("a bad link names its cause and changes nothing") {
  const TwoFriends two;
  two.ben.take_turn();
  const std::string old = two.ben.link();
  two.pass_turns(2);
  REQUIRE(two.ben.game()->request_chance());
  REQUIRE(two.ben.game()->play("keep none"));
  REQUIRE(two.ben.game()->play(two.ben.game()->match().position().legal_moves().front()));
  const std::string next = two.ben.link();
  const auto with_move = [&](const std::string& move) {
    return with_payload(next, std::string(1, 50),
                        concat('\0', static_cast<char>(move.size()), move));
  };

  const std::vector<std::pair<std::string, std::string>> cases = {
      {old, "That link is old"},
      {two.invitation, "your own invitation"},
      {two.ann.link(), "your own link"},
      {next.substr(0, next.size() - 20), "cut short"},
      {"#/friend?m=", "cut short"},
      {next.substr(0, next.size() - 15) + "AAAAAAAAAAAAAA1", "damaged"},
      {next + std::string(limits::message_characters, 'A'), "at most 16,000 characters"},
      {"#/friend?m=" + write_link_code(random_match("21", "a")), "not from a game with friends"},
      {with_payload(next, "\xE9\x07", "\xEA\x07"), "newer release"},
      {with_move("score sevens"), "is not legal"},
      {with_move("dice 66666"), "is not legal"},
      {forged(two.ben, [](app::Party& party) { party.members[1].name = "Bea"; }), "other people"},
      {forged(two.ben, [](app::Party& party) { party.options[0].value = "free"; }), "another game"},
      {forged(two.ben, [](app::Party& party) { party.begin_game(); }), "your game is not over"},
  };
  const std::string id = two.ann.id();
  const std::string before = two.ann.friends().link(id);
  const Record record = two.ann.game()->record();
  for (const auto& [link, cause] : cases) {
    CAPTURE(cause);
    CHECK(two.ann.open(link).c_str() == Contains(cause.c_str()));
    CHECK(two.ann.friends().link(id) == before);
    CHECK(two.ann.tab->app.games().saved().find(id)->record() == record);
  }
  CHECK(two.ann.open(next).empty());
  CHECK(two.ann.game()->is_own_turn());
  CHECK(two.ann.open(next).c_str() == Contains("That link is old"));
}

TEST_CASE("a friend's word is checked against this device's own dictionary") {
  const TwoFriends two("word");
  two.ann.open(two.ben.link());
  const bool ben_starts = two.ben.game()->awaits_person();
  const Device& first = ben_starts ? two.ben : two.ann;
  const Device& second = ben_starts ? two.ann : two.ben;
  REQUIRE(first.game()->play("letter S"));
  second.open(first.link());
  second.watch();
  REQUIRE(second.game()->play("letter T"));
  first.open(second.link());
  const std::string claim = forged(first, [](app::Party& party) {
    expect_ok(party.games.back().match.play("letter R"));
    expect_ok(party.games.back().match.play("word yes"));
  });
  CHECK(second.open(claim).c_str() == Contains("the referee here says"));
  second.watch();
  CHECK_FALSE(second.game()->match().finished());
}

TEST_CASE("of two who claim one seat, the first whom the host hears from has it") {
  const TwoFriends two;
  const Device cy("Cy", 3);
  cy.join(two.invitation);
  cy.take_turn();
  two.ben.take_turn();
  CHECK(two.ben.open(cy.link()).c_str() == Contains("which only Ann can give"));
  two.ann.open(two.ben.link());
  CHECK(two.ann.open(cy.link()).c_str() ==
        Contains("Cy has asked for a seat, but the table is full"));
  CHECK(cy.open(two.ann.link()).c_str() == Contains("The last seat was taken"));
  CHECK(cy.tab->app.games().saved().unfinished().empty());

  cy.open(two.ann.link());
  CHECK_FALSE(cy.friends().opened_link().is_invitation());
  CHECK_FALSE(cy.friends().join("Cy", false));
}

TEST_CASE("three gather by link, and play on when one of them resigns") {
  const Device ann("Ann", 1);
  const Device ben("Ben", 2);
  const Device cy("Cy", 3);
  const std::string invitation = ann.invite("yahtzee", 3);
  for (const Device* guest : {&ben, &cy}) {
    guest->join(invitation);
    CHECK(guest->game() == nullptr);
    CHECK(guest->friends().contact(guest->id()).owes_link);
    ann.open(guest->link());
  }
  CHECK(ann.friends().contact(ann.id()).owes_link);
  std::string link = ann.link();
  for (int round = 1; round <= 14; ++round) {
    for (const Device* device : {&ben, &cy, &ann}) {
      device->open(link);
      if (round == 3 && device == &cy) cy.friends().resign(cy.id());
      device->take_turn();
      link = device->link();
    }
  }
  REQUIRE(ann.game()->match().finished());
  CHECK(ann.game()->record().resigned == std::vector{1});
  CHECK(ann.shared_record() == ben.shared_record());
  CHECK(ann.shared_record() == cy.shared_record());
}

TEST_CASE("a resignation that crosses a move ends the game alike on both devices") {
  const TwoFriends two;
  two.pass_turns(1);
  two.ben.take_turn();
  const std::string turn = two.ben.link();
  two.ann.friends().resign(two.ann.id());
  two.ben.open(two.ann.link());
  two.ann.open(turn);
  CHECK(two.ann.shared_record() == two.ben.shared_record());
  const Match& match = two.ben.game()->match();
  CHECK(match.finished());
  CHECK(match.leaders() == std::vector{0});
  CHECK(two.ann.tab->history().size() == 1);
  CHECK(*read_record(write_record(match.record())) == match.record());
  CHECK(read_link_code(write_link_code(match), open_record)->record().resigned == std::vector{1});
}

TEST_CASE("a rematch needs no invitation, and brings an ending that was never sent") {
  const TwoFriends two;
  two.pass_turns(12);
  two.ben.take_turn();
  two.ann.open(two.ben.link());
  two.ann.take_turn();
  const Record first = two.ann.shared_record();
  two.ann.friends().rematch(two.ann.id());
  CHECK(two.ann.take_turn());
  CHECK(two.ann.game()->record().seed != first.seed);

  two.ben.open(two.ann.link());
  two.ben.watch();
  CHECK(two.ben.shared_record() == first);
  two.ben.friends().rematch(two.ben.id());
  two.ben.watch();
  CHECK(two.ben.shared_record() == two.ann.shared_record());
  two.finish();
  CHECK(two.ann.tab->history().size() == 2);
  CHECK(two.ben.tab->history().size() == 2);
}

TEST_CASE("one seat in two tabs makes one move") {
  const TwoFriends two;
  two.pass_turns(1);
  Tab other(two.ben.tab->disk());
  other.open(two.ben.route().fragment());
  const std::vector<std::string> before = two.ben.game()->record().moves;
  app::GameSession& late = *other.app.games().saved().find(two.ben.id());
  while (late.advance(other.app.resources(), 0)) other.settle();
  two.ben.take_turn();
  const std::string link = two.ben.link();
  REQUIRE(late.record().moves == before);
  REQUIRE(late.request_chance());
  REQUIRE(late.play(late.match().position().legal_moves().front()));
  other.app.end_frame();
  other.settle();
  CHECK(late.record() == two.ben.game()->record());
  CHECK(other.app.friends().link(two.ben.id()) == link);
}

TEST_CASE("a game with a friend is not the one that its bare address leads to") {
  const TwoFriends two;
  const std::string id = two.ben.id();
  two.ben.tab->open("#/yahtzee");
  CHECK_FALSE(two.ben.tab->session("yahtzee").record().own_seat);
  two.ben.tab->app.games().delete_unfinished(id);
  two.ben.tab->settle();
  CHECK(two.ben.tab->app.games().saved().find(id) == nullptr);
}

TEST_CASE("a backup carries a seat to a new device") {
  const TwoFriends two;
  two.pass_turns(1);
  two.ben.take_turn();
  two.ann.open(two.ben.link());
  two.ann.take_turn();
  const Device fresh("Ben", 3);
  fresh.tab->import(two.ben.tab->backup());
  fresh.open(two.ann.link());
  CHECK(fresh.take_turn());
  CHECK(two.ann.open(fresh.link()).empty());
}

}  // namespace
}  // namespace chance::test
