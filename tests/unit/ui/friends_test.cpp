// Playing a friend on screen: the forms, the main button, and where it says whose turn it is.
#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>
#include <set>

#include "base/sha256.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/fake_relay.hpp"
#include "support/playing.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

FakePlatform& set_apart(FakePlatform& platform, int number, FakeRelay* relay) {
  platform.seeds_given = 1000 * number;
  platform.relay = relay;
  return platform;
}

struct FriendsPhone {
  explicit FriendsPhone(int number, FakeRelay* relay = nullptr)
      : driver(set_apart(platform, number, relay), "#/friend", {375, 553}) {}

  void click(std::string_view name) {
    driver.click(name);
    driver.wait(0);
  }

  std::string copied_by(std::string_view name) {
    click(name);
    return platform.files.clipboard;
  }

  void open(const std::string& link) {
    driver.go(link.substr(link.find('#')));
    driver.settle();
  }

  std::string invite(std::string_view title, std::string_view name = "Ann") {
    click(title);
    driver.type("Your name", name);
    click("Invite");
    return copied_by("Copy link");
  }

  void join(const std::string& invitation, std::string_view name = "Ben") {
    open(invitation);
    driver.type("Your name", name);
    click("Join");
    driver.settle();
  }

  // Whether the page has its main action in sight without scrolling, at every size.
  bool always_shows(std::string_view name) {
    bool shown = true;
    for (const ScreenSize size : viewports) {
      driver.resize(size);
      shown = shown &&
              driver.find(name)->rect.bottom() <= driver.frame().find("friend-page")->rect.bottom();
      INFO(name, " at ", size.width, "x", size.height);
      CHECK(shown);
    }
    driver.resize({375, 553});
    return shown;
  }

  // All that are painted inside a player's chip, among them their badge's or their stripe's.
  std::set<ImU32> colours_of(std::string_view chip) {
    driver.wait(0);
    const ui::Rect place = driver.find(chip)->rect.inset(ui::space::small, 3);
    std::set<ImU32> colours;
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      for (const ImDrawVert& vertex : list->VtxBuffer) {
        if (place.contains({vertex.pos.x, vertex.pos.y})) colours.insert(vertex.col);
      }
    }
    return colours;
  }

  FakePlatform platform;
  Driver driver;
};

TEST_CASE("the replay of a game with friends shares nothing until it has ended") {
  FriendsPhone ann(1);
  FriendsPhone ben(2);
  ben.join(ann.invite("Pig"));
  ben.driver.go("#/replay?id=" + ben.driver.app().current_record()->id);
  ben.driver.settle();
  CHECK(ben.driver.find("Share")->disabled);
}

TEST_CASE(
    "a link for another device is not said to be for a friend, nor an unsent turn waited on") {
  FriendsPhone ann(1);
  FriendsPhone ben(2);
  ben.join(ann.invite("Pig"));
  while (!ben.driver.shows("Send your turn")) ben.click("Roll");
  CHECK(ben.driver.shows("Ben rolled a 1. Ann needs the link."));
  ben.click("Send your turn");
  ben.click("More");
  ben.click("Move to another device");
  ben.driver.click("Copy link");
  const std::string link = ben.platform.files.clipboard;
  ben.driver.go(link.substr(link.find('#')));
  ben.driver.wait(0);
  CHECK(ben.driver.heard().find("Your seat is in this browser already.") != std::string::npos);

  ben.driver.go("#/friend");
  CHECK(ben.driver.find("Invite")->rect.bottom() <=
        ben.driver.frame().find("friend-page")->rect.bottom());
}

TEST_CASE("a turn that moves to a browser with the same seat is still to be sent") {
  FriendsPhone ann(1);
  FriendsPhone ben(2);
  ben.join(ann.invite("Pig"));
  while (!ben.driver.shows("Send your turn")) ben.click("Roll");
  ben.click("More");
  ben.click("Move to another device");
  ben.open(ben.copied_by("Copy link"));
  CHECK(ben.driver.shows("Send your turn"));
}

TEST_CASE("the forms for friends fit every screen, and ask for a name") {
  FakeRelay relay;
  FriendsPhone ann(1, &relay);
  FriendsPhone ben(2, &relay);
  ann.click("Live");
  CHECK(ann.driver.shows("Turns arrive by themselves through the server relay.test*"));
  ann.always_shows("Invite");
  ann.click("Invite");
  CHECK(ann.driver.shows("Give a name*"));
  CHECK(relay.lines_open() == 0);

  ann.click("More players");
  const std::string invitation = ann.invite("Yahtzee", std::string(40, 'W'));
  CHECK(ann.driver.shows("QR code of the link"));
  ann.always_shows("Copy link");
  ben.open(invitation);
  ben.always_shows("Join");
  ben.join(invitation);
  CHECK(ben.driver.shows("Yahtzee: 1 of 3 seated"));
  ben.always_shows("Copy link");

  ann.driver.go("#/friend");
  ann.click("Yahtzee: 1 of 3 seated");
  ann.click("Leave this table");
  ann.click("Leave");
  CHECK(ann.driver.app().friends().all().empty());
  ann.open(invitation.substr(0, invitation.size() - 12));
  CHECK(ann.driver.shows("This link was cut short*"));
  ann.always_shows("Start a new game");
}

TEST_CASE("each game with friends shows its fingerprint, and its seed only once it is over") {
  for (const Rules* rules : all_games()) {
    if (!rules->info.with_friends) continue;
    CAPTURE(rules->info.id);
    FriendsPhone ann(1);
    FriendsPhone ben(2);
    ben.join(ann.invite(rules->info.title));
    ann.open(ben.copied_by("Copy link"));
    const std::string seed = ben.driver.app().current_record()->seed->text();
    for (FriendsPhone* phone : {&ann, &ben}) {
      phone->click("More");
      phone->click("Check the dice");
      CHECK(phone->driver.shows(to_hex(sha256(seed))));
      CHECK_FALSE(phone->driver.shows(seed));
      phone->click("Close");
    }
    for (const char* name : {"More", "Resign", "Resign", "More", "Check the dice"}) ben.click(name);
    CHECK(ben.driver.shows(seed));
  }
}

TEST_CASE("notifications are off until they are chosen, and their dialog fits every screen") {
  FakeRelay relay;
  FriendsPhone ann(1, &relay);
  FriendsPhone ben(2, &relay);
  ann.click("Live");
  ben.join(ann.invite("Yahtzee"));
  ben.click("More");
  for (FriendsPhone* phone : {&ann, &ben}) {
    relay.permission = app::Relay::Permission::Unasked;
    phone->click("Notify me of my turn");
    CHECK(!phone->driver.shows("chance-*"));
    phone->click("On my phone");
    CHECK(phone->driver.shows(phone->copied_by("Copy topic")));
    phone->click("Allow in this browser");
    CHECK(phone->driver.shows("This browser notifies you*"));
    for (const ScreenSize size : viewports) phone->driver.resize(size);
  }
}

TEST_CASE("a friend is invited to each game of five dice by its name, and plays by its rules") {
  for (const yahtzee::RuleSet rules : named_rule_sets()) {
    const std::string_view name = variant_of(rules).name;
    FriendsPhone ann(1);
    FriendsPhone ben(2);
    const std::string invitation = ann.invite(name);
    ben.open(invitation);
    CHECK(ben.driver.shows(concat(name, " for 2 players")));
    ben.join(invitation);
    ann.open(ben.copied_by("Copy link"));
    for (FriendsPhone* each : {&ann, &ben}) {
      const app::Party& party = each->driver.app().friends().all().front()->party;
      CHECK(party.games.back().match.state<yahtzee::Yahtzee>().rules == rules);
      CHECK(each->driver.shows(name));
    }
  }
}

TEST_CASE("a turn of Yahtzee goes by the main button, and is played back without hints") {
  FriendsPhone ann(1);
  FriendsPhone ben(2);
  CHECK_FALSE(ann.driver.shows("Live"));
  ben.join(ann.invite("Yahtzee"));
  CHECK(ben.driver.frame().title == "Your turn – Yahtzee – Game of Chance");
  ben.click("Roll");
  CHECK(ben.driver.find("Hint*")->disabled);
  ben.click("Chance*");
  ben.driver.try_viewports();
  CHECK_FALSE(ben.driver.find("Undo")->disabled);
  const std::string turn = ben.copied_by("Send your turn");
  CHECK(ben.driver.find("Undo")->disabled);
  CHECK(ben.driver.frame().title == "Yahtzee – Game of Chance");
  ben.click("Waiting for Ann");
  ben.driver.try_viewports();

  ann.driver.type("Paste a friend’s link", "Your go! " + turn);
  ann.click("Open");
  ann.driver.wait(0);
  CHECK(ann.driver.shows("Skip your friend’s turn"));
  ann.driver.go("#/21");
  ann.click("+1");
  ann.driver.go("#/");
  CHECK(ann.driver.shows("Your turn: Yahtzee, round 1"));
  CHECK_FALSE(ann.driver.shows("Continue *"));
  ann.driver.go("#/history");
  ann.driver.settle();
  ann.click("Your turn: Yahtzee, round 1*");
  ann.driver.settle();
  CHECK(ann.driver.shows("Roll"));
  CHECK(ann.driver.app().current_record()->moves == ben.driver.app().current_record()->moves);

  FriendsPhone cy(3);
  cy.open(turn);
  CHECK_FALSE(cy.driver.shows("I am Ben"));
  cy.always_shows("I am Ann");
  cy.click("I am Ann");
  cy.driver.settle();
  CHECK(cy.driver.shows("Roll"));
}

TEST_CASE("a seat moves to another device by link or QR code, and an unknown id says so") {
  FakeRelay relay;
  FriendsPhone ann(1, &relay);
  FriendsPhone ben(2, &relay);
  FriendsPhone other(3);
  const std::string name(40, 'W');
  ben.join(ann.invite("Pig"), name);
  other.open(ben.driver.app().router().route().fragment());
  CHECK(other.driver.shows("This game is not in this browser"));
  CHECK(other.driver.app().games().saved().all().empty());
  ben.click("More");
  ben.driver.try_viewports();
  ben.click("Move to another device");
  CHECK(ben.driver.shows("QR code of the link"));
  ben.driver.try_viewports();
  other.open(ben.copied_by("Copy link"));
  other.always_shows("I am " + name);
  other.click("I am " + name);
  CHECK(other.driver.app().current_record()->id == ben.driver.app().current_record()->id);
}

TEST_CASE("the list has those that wait first, the menu counts them, and a long wait has a nudge") {
  FriendsPhone ann(1);
  FriendsPhone ben(2);
  ann.click("Rules");
  ann.driver.try_viewports();
  ann.click("Free*");
  ann.click("Close*");
  ann.driver.type("Your name", "Ann");
  ann.click("Invite");
  ben.join(ann.copied_by("Copy link"));
  CHECK(ben.driver.app().current_record()->options.front().value == "free");
  ben.click("Roll");
  ben.click("Chance*");
  const std::string turn = ben.copied_by("Send your turn");
  ben.platform.now += 2 * 24 * 60 * 60;
  ben.driver.settle();
  CHECK(ben.driver.shows("Last heard from Ann 2 days ago."));
  ben.driver.try_viewports();
  ben.platform.files.clipboard.clear();
  CHECK(ben.copied_by("Waiting for Ann. Nudge") == turn);

  ann.open(turn);
  ann.click("More");
  ann.click("Free their seat: Ben");
  ann.driver.try_viewports();
  ann.click("Cancel");
  ann.driver.go("#/friend");
  ann.platform.now += 60;
  ann.invite("Pig");
  ann.driver.go("#/games");
  CHECK(ann.driver.shows("1 game is waiting for you."));
  ann.driver.go("#/friend");
  ann.driver.try_viewports();
  CHECK(ann.driver.find("Yahtzee with Ben")->rect.y <
        ann.driver.find("Pig: 1 of 2 seated")->rect.y);

  ann.driver.go("#/history");
  ann.driver.settle();
  ann.click("Delete*");
  CHECK(ann.driver.find("Yahtzee, round 1. *")->name.c_str() ==
        doctest::Contains("with Ben, who will be told that you resign"));
  ben.open(ann.copied_by("Delete"));
  ben.driver.go("#/friend");
  ben.driver.try_viewports();
  CHECK(ben.driver.shows("Ann resigned."));
  ann.open(ben.copied_by("Invite again*"));
  CHECK(ann.driver.shows("Roll"));
}

TEST_CASE("the end of every game for friends has the tally, on every screen") {
  for (const Rules* rules : all_games()) {
    FriendsPhone ann(1);
    FriendsPhone ben(2);
    if (!rules->info.with_friends || !ann.driver.shows(rules->info.title)) continue;
    CAPTURE(rules->info.id);
    ben.join(ann.invite(rules->info.title));
    ann.open(ben.copied_by("Copy link"));
    // The same game played out here, which a device takes from its own Store.
    app::Membership ended{ben.driver.app().friends().all().front()->party};
    Match& match = ended.party.games.back().match;
    for (SeedStream luck = fixed_stream("tally"); !match.finished();) {
      const std::vector<std::string> moves = match.position().legal_moves();
      const auto choice =
          static_cast<std::size_t>(luck.below(std::max(static_cast<int>(moves.size()), 1)));
      expect_ok(moves.empty() ? match.play_chance() : match.play(moves[choice]));
    }
    ended.token = ben.driver.app().friends().all().front()->token;
    ben.platform.storage.store().write(
        {"friends/" + ended.party.id() + ".json", write_membership(ended)});
    ben.driver.app().friends().catch_up();
    ben.driver.wait(0);
    app::GameSession& game = ben.driver.app().games().session(*rules);
    while (game.advance(ben.driver.app().resources(), 0)) {
    }
    ben.driver.settle();
    ben.driver.try_viewports();
    CHECK(ben.driver.shows("Games won: *"));
  }
}

TEST_CASE("a rematch says who wants it until it is opened, and each player keeps their colour") {
  for (const char* game : {"Pig", "Farkle"}) {
    CAPTURE(game);
    FakeRelay relay;
    FriendsPhone ann(1, &relay);
    FriendsPhone ben(2, &relay);
    const auto pass_on = [&] {
      do {
        for (FriendsPhone* each : {&ann, &ben}) each->driver.wait(0);
      } while (relay.deliver());
      ben.driver.wait(0);
    };
    ann.click("Live");
    ben.join(ann.invite(game));
    pass_on();
    const auto anns = ben.colours_of("Ann: 0*");
    const auto bens = ben.colours_of("Ben: 0*");
    REQUIRE(anns != bens);
    for (const char* name : {"More", "Resign", "Resign"}) ann.click(name);
    pass_on();
    ben.driver.settle();
    const ui::Point place = ben.driver.place_of("Rematch");
    ann.click("Rematch");
    CHECK(ann.driver.shows("You go first. The invitation goes with your turn."));
    pass_on();
    CHECK(ben.driver.heard().ends_with("Ann wants a rematch.\n"));
    ben.driver.settle();
    CHECK(ben.driver.shows("Ann wants a rematch."));
    CHECK(ben.driver.place_of("Rematch: join it") == place);
    if (game == std::string_view("Pig")) ben.driver.try_viewports();

    ben.driver.go("#/games");
    CHECK(ben.driver.shows("1 game is waiting for you."));
    ben.click("Play a friend");
    CHECK(ben.driver.shows("Ann wants a rematch."));
    ben.click(concat(game, " with Ann"));
    CHECK(ben.driver.app().current_record()->players.front().name == "Ann");
    CHECK(ben.driver.app().friends().waiting_count() == 0);
    CHECK(ben.colours_of("Ann: 0*") == anns);
    CHECK(ben.colours_of("Ben: 0*") == bens);
  }
}

TEST_CASE("both friends see what they play Farkle to, before the invitation and after") {
  FakeRelay relay;
  FriendsPhone ann(1, &relay);
  FriendsPhone ben(2, &relay);
  app::Settings settings = ann.driver.app().settings().get();
  settings.remember({"farkle", {{"Ann"}}, {{"target", "5000"}}});
  ann.driver.app().settings().set(settings);
  const std::string brief = "Own rules · To 5,000";
  ann.click("Live");
  ann.click("Farkle");
  CHECK(ann.driver.shows(brief));
  ann.always_shows("Invite");
  const std::string invitation = ann.invite("Farkle");
  ben.open(invitation);
  for (FriendsPhone* each : {&ann, &ben}) each->always_shows("House rules: " + brief);
  ben.join(invitation);
  ann.open(ben.copied_by("Copy link"));
  for (FriendsPhone* each : {&ann, &ben}) CHECK(each->driver.shows("Farkle, " + brief));
}

TEST_CASE("a game's tile leads to a friend's game as well as to the player's own") {
  for (const Rules* rules : all_games()) {
    if (!rules->info.with_friends) continue;
    CAPTURE(rules->info.id);
    const std::string title = rules->info.title.text();
    FriendsPhone ann(1);
    FriendsPhone ben(2);
    ben.join(ann.invite(title));
    const std::string id = ben.driver.app().current_record()->id;
    const auto opened_by = [&](const std::string& choice) {
      ben.driver.go("#/games");
      ben.driver.send({ui::Event::Kind::Activate, concat("to-", rules->info.id)});
      if (title == "Farkle" && choice.starts_with(title)) ben.driver.try_viewports();
      ben.click(choice);
      return ben.driver.app().current_record()->id;
    };
    CHECK(opened_by("Play on this device") != id);
    CHECK(opened_by(title + " with Ann") == id);
    ben.driver.go("#/games");
    CHECK(std::ranges::count(ben.driver.frame().nodes, "1 game is waiting for you.",
                             &ui::Node::name) == 2);
  }
}

TEST_CASE("every game for friends can be resigned and played again") {
  for (const Rules* rules : all_games()) {
    if (!rules->info.with_friends) continue;
    CAPTURE(rules->info.id);
    FriendsPhone ann(1);
    FriendsPhone ben(2);
    if (!ann.driver.shows(rules->info.title)) continue;
    ben.join(ann.invite(rules->info.title));
    ann.open(ben.copied_by("Copy link"));
    for (FriendsPhone* each : {&ann, &ben}) {
      each->driver.try_viewports();
      const ui::Node* const hint = each->driver.find("Hint*");
      CHECK((hint == nullptr || hint->disabled));
    }
    ann.click("More");
    ann.click("Resign");
    ann.click("Resign");
    ann.driver.settle();
    ann.driver.try_viewports();
    ben.open(ann.copied_by("Send result"));
    const ui::Node* const detail = ben.driver.find("Ann resigned.\n*");
    REQUIRE(detail != nullptr);
    CHECK(detail->name.ends_with("\nGames won: Ben (1), Ann (0)"));
    CHECK((detail->name.find("Ben: 0") != std::string::npos) ==
          (rules->info.id != "21" && rules->info.id != "word"));

    ben.click("Rematch");
    ann.open(ben.copied_by("Copy link"));
    CHECK(ann.driver.app().current_record()->id == ben.driver.app().current_record()->id);
    CHECK(ann.driver.app().current_record()->resigned.empty());
    ann.driver.go("#/history");
    ann.driver.settle();
    CHECK(ann.driver.shows("Ben beat Ann*"));
  }
}

}  // namespace
}  // namespace chance::test
