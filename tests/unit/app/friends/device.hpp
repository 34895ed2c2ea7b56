// A friend's device: a tab on a disk of its own, with a player who makes any legal move.
#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <vector>

#include "games/registry.hpp"
#include "support/fake_relay.hpp"
#include "support/tab.hpp"

namespace chance::test {

class Device {
 public:
  // Devices with different numbers draw different keys and tokens.
  Device(std::string name, int number, FakeRelay* relay = nullptr)
      : name_(std::move(name)), relay_(relay) {
    disk_->tabs_opened = 100 * number;
    tab = std::make_unique<Tab>(disk_, relay_);
  }

  app::Friends& friends() const { return tab->app.friends(); }
  const app::Route& route() const { return tab->app.router().route(); }
  std::string id() const { return std::string(route().parameter("id").value_or("")); }
  // Null while no game is on screen.
  app::GameSession* game() const { return tab->app.games().saved().find(id()); }
  const app::Party& party() const { return friends().find(id())->party; }

  // A game that has a target gets a low one, and so ends sooner and more often.
  std::string invite(std::string_view game, int size = 2,
                     const std::vector<Option>& options = {{"target", "2000"}}) const {
    expect_ok(friends().invite(**find_game(game), size, name_, relay_ != nullptr, options));
    return link();
  }

  void join(const std::string& invitation) const {
    open(invitation);
    REQUIRE(friends().join(name_, relay_ != nullptr));
    tab->settle();
  }

  // Presses "I am" with this device's name, if the link offers that.
  bool take_seat(const std::string& link, bool live = false) const {
    open(link);
    for (const app::Member& member : friends().opened_link().seats()) {
      if (member.name != name_) continue;
      friends().take_seat(member.token, live);
      watch();
      return true;
    }
    return false;
  }

  const app::Membership& membership() const { return *friends().find(id()); }
  app::Due due() const { return friends().due(membership()); }

  // Gives what the player is told.
  std::string open(const std::string& link) const {
    tab->take_notices();
    tab->open(link.substr(link.find('#')));
    return tab->take_notices() + friends().opened_link().fault;
  }

  std::string link() const {
    tab->settle();
    std::string link = friends().link(id());
    friends().note_sent(id());
    tab->settle();
    return link;
  }

  // Plays back friends' turns, and lets the referee speak.
  void watch() const {
    for (int idle = 0; idle < 2; ++idle) {
      tab->settle();
      while (game() != nullptr && game()->advance(tab->app.resources(), 0)) idle = 0;
    }
    tab->settle();
  }

  // Returns whether it was this player's turn.
  bool make_move() const {
    watch();
    if (game() == nullptr || !game()->awaits_person()) return false;
    const Match& match = game()->match();
    if (match.turn().actor == Actor::Chance) return static_cast<bool>(game()->request_chance());
    std::vector<std::string> moves = match.position().legal_moves();
    const auto is_refused = [&](const std::string& move) {
      return !entry_of(match.rules()).check_move(match.position(), move, tab->app.resources());
    };
    // As on screen, nobody moves until what the referee asks for has come.
    is_refused(moves.front());
    tab->platform.deliver();
    std::erase_if(moves, is_refused);
    SeedStream source(*match.record().seed, temperament + std::to_string(match.turns().size()));
    const int choice = source.below(static_cast<int>(moves.size()));
    return static_cast<bool>(game()->play(moves[static_cast<std::size_t>(choice)]));
  }

  bool take_turn() const {
    bool any = false;
    while (make_move()) any = true;
    return any;
  }

  void reload() {
    const std::string address = route().fragment();
    tab->settle();
    tab.reset();
    tab = std::make_unique<Tab>(disk_, relay_);
    tab->open(address);
  }

  // The record as every device should have it.
  Record shared_record() const {
    Record record = game()->record();
    record.own_seat.reset();
    record.started = 0;
    return record;
  }

  std::unique_ptr<Tab> tab;
  std::string temperament;  // devices that share one make the same choices

 private:
  std::string name_;
  FakeRelay* relay_;
  std::shared_ptr<Disk> disk_ = std::make_shared<Disk>();
};

}  // namespace chance::test
