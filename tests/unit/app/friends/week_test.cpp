// A seeded week of play. People change browsers and carriers, while the relay and their chat lose,
// repeat, delay and reorder what they send. Then they only do what the main button says.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "device.hpp"
#include "support/playing.hpp"
#include "support/sampling.hpp"

namespace chance::test {
namespace {

class Week {
 public:
  // A `rough` week also has second browsers, and links that are never opened.
  Week(const GameInfo& game, int trial, bool rough)
      : luck_(fixed_stream(concat("week ", trial))), rough_(rough) {
    constexpr std::array names = {"Ann", "Ben", "Cy"};
    people_ = static_cast<std::size_t>(std::min(2 + luck_.below(2), game.most_players));
    for (std::size_t index = 0; index < people_ * (rough ? 2 : 1); ++index) {
      devices_.emplace_back(names.at(index % people_), 10 * trial + static_cast<int>(index),
                            &relay_);
    }
    for (Device& device : std::span(devices_).subspan(people_)) device.temperament = "other";
    const std::string invitation = devices_[0].invite(game.id, static_cast<int>(people_));
    for (const Device& guest : main_devices().subspan(1)) {
      guest.open(invitation);
      REQUIRE(guest.friends().join(names.at(static_cast<std::size_t>(&guest - devices_.data())),
                                   luck_.below(2) == 0));
      guest.tab->settle();
    }
  }

  void meddle() {
    Device& device = pick(devices_);
    if (device.friends().all().empty()) return arrive(device);
    const int roll = luck_.below(100);
    if (roll < 25) {
      device.take_turn();
    } else if (roll < 33) {
      device.make_move();
    } else if (roll < 50) {
      if (device.due() == app::Due::Link) chat_.push_back(device.link());
    } else if (roll < 68) {
      if (!chat_.empty()) device.open(pick(chat_));
    } else if (roll < 88) {
      upset_relay();
    } else if (roll < 92) {
      device.reload();
    } else if (roll < 96) {
      device.friends().set_live(device.id(), luck_.below(2) == 0);
    } else if (roll < 97) {
      device.friends().resign(device.id());
    } else {
      device.friends().rematch(device.id());
    }
    device.tab->settle();
  }

  // Plays until nobody has anything to do. Returns how often all were left waiting, and nudged.
  int play_out() {
    relay_.cut();
    if (rough_) chat_.clear();
    int nudges = 0;
    for (bool nudged = false;;) {
      if (act()) {
        nudged = false;
      } else if (std::ranges::all_of(main_devices(), [](auto& device) {
                   return device.due() == app::Due::Nothing;
                 })) {
        return nudges;
      } else {
        REQUIRE_MESSAGE(!std::exchange(nudged, true), "a nudge moved nothing on");
        ++nudges;
        for (const Device& device : main_devices()) {
          if (device.due() != app::Due::Nothing) chat_.push_back(device.link());
        }
        const std::int64_t before = progress();
        deliver();
        // Whoever gets an old link is told so, and can send theirs again.
        if (progress() == before) share_all(main_devices());
      }
    }
  }

  // Has every browser hear from every other, and checks that they have one game.
  void check_convergence() {
    share_all(devices_);
    play_out();
    share_all(devices_);
    for (const Device& device : devices_) {
      if (device.friends().all().empty()) continue;
      show_latest(device);
      INFO(describe(device), " against ", describe(devices_[0]));
      CHECK(device.shared_record() == devices_[0].shared_record());
      CHECK((device.game()->match().finished() || device.membership().is_out()));
    }
  }

  bool had_conflict() const {
    return std::ranges::any_of(main_devices(),
                               [](auto& device) { return !device.membership().set_aside.empty(); });
  }
  int rematches() const { return devices_[0].party().games.back().number - 1; }

 private:
  std::span<const Device> main_devices() const { return std::span(devices_).first(people_); }

  template <class List>
  List::value_type& pick(List& list) {
    const auto count = static_cast<int>(std::min<std::size_t>(list.size(), 6));
    return list[list.size() - 1 - static_cast<std::size_t>(luck_.below(count))];
  }

  void arrive(const Device& browser) {
    const Device& first = devices_[static_cast<std::size_t>(&browser - devices_.data()) - people_];
    const bool moves = chat_.empty() || luck_.below(2) == 0;
    browser.take_seat(moves ? first.friends().moving_link(first.id()) : pick(chat_),
                      luck_.below(2) == 0);
  }

  void upset_relay() {
    const int roll = luck_.below(10);
    if (roll < 3) {
      for (const FakeRelay::Post& post : std::exchange(relay_.in_flight, {})) {
        relay_.tell(post.line, app::Relay::Event::Sent);
        adrift_.push_back(post);
      }
    } else if (roll < 6) {
      if (!adrift_.empty()) relay_.broadcast(pick(adrift_));
    } else if (roll < 9) {
      relay_.deliver();
    } else {
      relay_.kept.clear();
      relay_.cut();
    }
  }

  static std::string describe(const Device& device) {
    const Record& record = device.game()->record();
    return concat(record.game, " ", record.id, " of ", record.players.front().name, ", seat ",
                  device.membership().seat_in(device.party().games.back()), ": ",
                  join(record.moves, ", "), "; resigned: ", record.resigned.size());
  }

  static void show_latest(const Device& device) {
    device.watch();
    const app::Party& party = device.party();
    if (party.games.empty() || device.id() == party.games.back().match.record().id) return;
    device.friends().rematch(device.id());
    device.watch();
  }

  std::int64_t progress() const {
    std::int64_t sum = 0;
    for (const Device& device : main_devices()) sum += progress_of(device.party());
    return sum;
  }

  void deliver() {
    for (const std::string& link : std::exchange(chat_, {})) {
      for (const Device& device : main_devices()) device.open(link);
    }
    do {
      for (const Device& device : main_devices()) show_latest(device);
    } while (relay_.deliver());
  }

  static void share_all(std::span<const Device> devices) {
    for (const Device& sender : devices) {
      if (sender.friends().all().empty()) continue;
      const std::string link = sender.link();
      for (const Device& device : devices) {
        if (!device.friends().all().empty()) device.open(link);
      }
    }
  }

  bool act() {
    deliver();
    bool any = false;
    for (const Device& device : main_devices()) {
      // What the list says is what the screen allows.
      const bool due = device.due() == app::Due::Turn;
      // Most of these games need not be played to the last box.
      if (due && rough_ && ++turns_ > 6) {
        device.friends().resign(device.id());
      } else {
        REQUIRE(device.take_turn() == due);
      }
      const bool owes = device.due() == app::Due::Link;
      if (owes) chat_.push_back(device.link());
      any = any || due || owes;
    }
    return any;
  }

  SeedStream luck_;
  bool rough_;
  std::size_t people_ = 0;
  int turns_ = 0;
  FakeRelay relay_;
  std::vector<Device> devices_;  // everyone's first browser, and then their second
  std::vector<std::string> chat_;
  std::vector<FakeRelay::Post> adrift_;
};

TEST_CASE("a week of lost, repeated, late and reordered messages ends in one finished game") {
  std::vector<const GameInfo*> games;
  for (const Rules* rules : all_games()) {
    if (rules->info.with_friends) games.push_back(&rules->info);
  }
  int conflicts = 0;
  int rematches = 0;
  for (int trial = 0; trial < (only_samples ? 10 : 24); ++trial) {
    CAPTURE(trial);
    const bool rough = trial >= 6;
    Week week(*games[static_cast<std::size_t>(trial) % games.size()], trial, rough);
    for (int step = 0; step < 150; ++step) week.meddle();
    const int nudges = week.play_out();
    if (!rough) CHECK(nudges == 0);
    week.check_convergence();
    conflicts += week.had_conflict() ? 1 : 0;
    rematches += week.rematches();
  }
  CHECK(conflicts > 0);
  CHECK(rematches > 0);
}

}  // namespace
}  // namespace chance::test
