// The table's dice: which set lies there, which dice are held, and every roll so far. The set is
// also in the address, as #/?dice=2d6.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/notices.hpp"
#include "app/router.hpp"
#include "app/settings/settings_file.hpp"
#include "games/dice/throw.hpp"

namespace chance::app {

class TableDice {
 public:
  struct Roll {
    dice::Expression set;
    dice::Held held;  // as they were when it was thrown
    dice::Throw thrown;

    int held_count() const;
  };

  // The rolls of one seed.
  struct Series {
    Seed seed;
    bool supplied = false;
    std::vector<Roll> rolls = {};
  };

  // The dice's seed is drawn from the table's, so that to show it gives none of the cards away.
  TableDice(Router& router, SettingsFile& settings, Notices& notices, const Seed& table_seed);

  const dice::Expression& set() const { return set_; }
  // As set().text(), which is not part of the first download.
  const std::string& set_text() const { return set_text_; }
  bool is_five_dice() const;
  // Null until this set has been rolled.
  const Roll* latest() const { return latest_ ? &*latest_ : nullptr; }
  // Grows with every roll, whatever its seed.
  int serial() const { return serial_; }
  const dice::Held& held() const { return held_; }
  bool can_hold() const { return latest_ && held_.size() > 1; }

  const Series& series() const { return series_; }
  // The one before, whose seed has been shown.
  const std::optional<Series>& ended_series() const { return ended_series_; }

  void roll();
  void toggle_hold(std::size_t place);
  // Also makes it the first of the recent sets.
  void choose(dice::Expression set);
  // Five dice again, with the luck of a seed that the player has given.
  void start_from(const Seed& seed);
  // Lets the seed be shown, by going on with another.
  void end_series(const Seed& fresh);

  // A set is also chosen by putting it in the address, since to read it takes code that comes
  // later.
  void put_in_address(const std::string& text);
  bool address_has_other_set() const;
  void take_set_from_address();
  void keep_set_in_address();

 private:
  void lay_out(dice::Expression set, std::string text);
  void change_set(dice::Expression set, bool to_front);

  Router& router_;
  SettingsFile& settings_;
  Notices& notices_;
  Series series_;
  std::optional<Series> ended_series_;
  dice::Expression set_;
  std::string set_text_;
  std::optional<Roll> latest_;
  dice::Held held_;
  int serial_ = 0;
};

}  // namespace chance::app
