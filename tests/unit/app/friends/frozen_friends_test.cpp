// Examples of what play with friends sends and stores. They may never change: every later release
// must open them.
#include "app/sharing/link_reader.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "device.hpp"
#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "support/playing.hpp"

namespace chance::test {
namespace {

std::string frozen_friends(const std::string& name) {
  return std::string(trim(file_text("tests/records/v2/friends/" + name)));
}

TEST_CASE("A frozen invitation can be accepted") {
  const Device cy("Cy", 3);
  cy.join(frozen_friends("invitation.txt"));
  CHECK(cy.game()->record().players == std::vector<Player>{{"Cy"}, {"Ann"}});
}

TEST_CASE("A frozen party and its save open, and take the turn that was sent to them") {
  const auto party = app::read_membership(frozen_friends("party.json"));
  REQUIRE(party);
  const std::string id = party->party.record_id(1);
  const auto disk = std::make_shared<Disk>();
  disk->store.values["friends/" + party->party.id() + ".json"] = frozen_friends("party.json");
  disk->store.values["saves/" + id + ".json"] = frozen_friends("save.json");
  Tab tab(disk);
  tab.open(app::pasted_route(frozen_friends("turn.txt")).fragment());
  CHECK(tab.take_notices().empty());
  const app::GameSession& game = tab.session("yahtzee");
  CHECK(game.record().id == id);
  CHECK(game.record().seed == party->party.games.back().match.record().seed);
  CHECK(game.is_own_turn());
  CHECK(game.next_friends_move() != nullptr);
}

TEST_CASE("A turn that an earlier release kept in its save is still there to send") {
  app::Membership old = *app::read_membership(frozen_friends("party.json"));
  const std::string turn = frozen_friends("turn.txt");
  old.party = std::move(app::read_message(turn.substr(turn.find("m=") + 2))->party);
  old.party.members = old.party.table();
  old.party.claim.reset();
  Record record = old.party.games.back().match.record();
  record.own_seat = old.seat_in(old.party.games.back());
  Match ahead = *open_record(record);
  REQUIRE(ahead.play_chance());
  REQUIRE(ahead.play(ahead.position().legal_moves().back()));

  const auto disk = std::make_shared<Disk>();
  const std::string save_key = "saves/" + record.id + ".json";
  disk->store.values["friends/" + old.party.id() + ".json"] = write_membership(old);
  disk->store.values[save_key] = app::write_save(ahead.record(), {});
  Tab(disk).settle();
  CHECK_FALSE(disk->store.values.contains(save_key));
  Tab tab(disk);
  ahead.play_automatic_chance();
  CHECK(tab.app.games().saved().find(record.id)->record().moves == ahead.record().moves);
}

TEST_CASE("An earlier release's backup, which has no party, is seated by the friend's next link") {
  const Device fresh("Anyone", 3);
  fresh.tab->import(frozen_friends("save.json"));
  CHECK(fresh.open(frozen_friends("turn.txt")).empty());
  CHECK(fresh.take_turn());
}

TEST_CASE("A frozen resignation opens from its record, its link and its index") {
  const auto match = open_record(*read_record(frozen_friends("resigned.json")));
  REQUIRE(match);
  CHECK(match->conceded());
  CHECK(match->record().own_seat == 1);
  CHECK(read_link_code(frozen_friends("resigned.txt"), open_record)->leaders() == std::vector{0});
  const auto index = app::read_index(file_text("tests/records/v2/friends/index.tsv"));
  REQUIRE(index);
  CHECK(index->front().player()->name == "Ann");
  CHECK(index->front().winner()->name == "Ben");
}

TEST_CASE("A frozen answer to a challenge has the challenger's game") {
  const auto answer = read_link_code(frozen_friends("answer.txt"), open_record);
  REQUIRE(answer);
  CHECK(app::challengers_game(*answer));
}

}  // namespace
}  // namespace chance::test
