// Rolling, holding and choosing the table's dice.
#include "app/play/table_dice.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/notation.hpp"
#include "games/roll/roll.hpp"

namespace chance::app {
namespace {

constexpr const char* dice_parameter = "dice";
constexpr const char* five_dice_text = "5d6";

Seed seed_drawn_from(const Seed& seed) {
  SeedStream stream(seed, "dice");
  Seed::Entropy entropy{};
  for (std::uint8_t& byte : entropy) byte = stream.next_byte();
  return Seed::from_entropy(entropy);
}

}  // namespace

int TableDice::Roll::held_count() const {
  return static_cast<int>(std::ssize(held) - std::ranges::count(held, 0));
}

TableDice::TableDice(Router& router, SettingsFile& settings, Notices& notices,
                     const Seed& table_seed)
    : router_(router),
      settings_(settings),
      notices_(notices),
      series_{seed_drawn_from(table_seed)} {
  lay_out(roll::five_dice(), five_dice_text);
}

bool TableDice::is_five_dice() const { return set_text_ == five_dice_text; }

void TableDice::roll() {
  if (std::ranges::count(held_, 0) == 0) {
    return notices_.tell(tr("Every die is held. Press one to let it go."));
  }
  SeedStream stream(series_.seed, roll::label_of_roll(static_cast<int>(series_.rolls.size()) + 1));
  latest_ = {set_, held_, throw_dice(set_, stream, held_)};
  series_.rolls.push_back(*latest_);
  ++serial_;
}

void TableDice::toggle_hold(std::size_t place) {
  if (latest_) held_[place] = held_[place] == 0 ? latest_->thrown.dice[place].value : 0;
}

void TableDice::start_from(const Seed& seed) {
  series_ = {seed, true};
  ended_series_.reset();
  lay_out(roll::five_dice(), five_dice_text);
}

void TableDice::end_series(const Seed& fresh) { ended_series_ = std::exchange(series_, {fresh}); }

void TableDice::lay_out(dice::Expression set, std::string text) {
  set_ = std::move(set);
  set_text_ = std::move(text);
  latest_.reset();
  held_.assign(static_cast<std::size_t>(set_.count()), 0);
}

void TableDice::choose(dice::Expression set) { change_set(std::move(set), true); }

void TableDice::change_set(dice::Expression set, bool to_front) {
  const std::string before = set_text_;
  std::string text = set.text();
  lay_out(std::move(set), std::move(text));
  keep_set_in_address();
  if (before == set_text_) return;
  settings_.change([&](Settings& settings) {
    const auto is_new = [&](const std::string& each) {
      return std::ranges::count(settings.recent_dice, each) == 0;
    };
    if (is_new(before)) settings.remember_dice(before);
    if (to_front || is_new(set_text_)) settings.remember_dice(set_text_);
  });
}

void TableDice::put_in_address(const std::string& text) {
  Route route = router_.route();
  std::erase_if(route.parameters,
                [](const Route::Parameter& each) { return each.name == dice_parameter; });
  route.parameters.push_back({dice_parameter, text});
  router_.replace(route);
}

bool TableDice::address_has_other_set() const {
  return router_.route().parameter(dice_parameter).value_or(set_text_) != set_text_;
}

// The recent sets keep their order, so that the one just pressed stays under the finger.
void TableDice::take_set_from_address() {
  auto set = dice::parse(router_.route().parameter(dice_parameter).value_or(set_text_));
  if (set && set->count() > 0) return change_set(*std::move(set), false);
  notices_.warn(concat(tr("The dice in this link were not used."), ' ',
                       set ? dice::no_dice.text() : set.error().message));
  keep_set_in_address();
}

void TableDice::keep_set_in_address() {
  if (router_.route().parameter(dice_parameter).value_or(five_dice_text) != set_text_)
    put_in_address(set_text_);
}

}  // namespace chance::app
