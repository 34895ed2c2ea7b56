// Sorting rolls into kinds.
#include "games/farkle/turn/roll_kinds.hpp"

#include <algorithm>
#include <map>

#include "base/memo.hpp"

namespace chance::farkle {
namespace {

// Keeps, in order, each as the steps that it scores and the number of dice that it takes.
using Offer = std::vector<std::pair<int, int>>;

// Some dice, in no order.
struct Handful {
  int ways = 0;
  Offer offer;
};

using Handfuls = std::map<Frequencies, Handful>;

// A handful offers what it would without any one of its dice, and perhaps all of its dice at once.
Handfuls with_another_die(const HouseRules& rules, const Handfuls& fewer, int dice) {
  Handfuls more;
  for (const auto& [faces, smaller] : fewer) {
    for (std::size_t face = 0; face < face_count; ++face) {
      Frequencies added = faces;
      ++added[face];
      Handful& handful = more[added];
      handful.ways += smaller.ways;
      handful.offer.insert(handful.offer.end(), smaller.offer.begin(), smaller.offer.end());
    }
  }
  for (auto& [faces, handful] : more) {
    Offer& offer = handful.offer;
    if (const int points = points_of(rules, faces)) offer.emplace_back(steps_of(points), dice);
    std::ranges::sort(offer);
    offer.erase(std::ranges::unique(offer).begin(), offer.end());
  }
  return more;
}

RollsOfDice sort_into_kinds(const Handfuls& handfuls, int dice) {
  // Smaller offers come first, so that larger ones can extend them.
  std::map<std::pair<std::size_t, Offer>, int> ways_of;
  for (const auto& [faces, handful] : handfuls) {
    ways_of[{handful.offer.size(), handful.offer}] += handful.ways;
  }
  RollsOfDice rolls;
  std::vector<const Offer*> offers;
  for (const auto& [sized, ways] : ways_of) {
    const Offer& offer = sized.second;
    RollKind kind{ways, std::max(static_cast<int>(offers.size()) - 1, 0), {}};
    offers.push_back(&offer);
    while (!std::ranges::includes(offer, *offers[kind.extends])) --kind.extends;
    for (const auto& keep : offer) {
      if (std::ranges::binary_search(*offers[kind.extends], keep)) continue;
      kind.keeps.push_back(cell_of(keep.first, dice_left_after(dice, keep.second)));
    }
    rolls.kinds.push_back(std::move(kind));
    rolls.ways += ways;
    if (!offer.empty()) rolls.mean_best_steps += static_cast<double>(ways) * offer.back().first;
  }
  rolls.mean_best_steps /= rolls.ways;
  return rolls;
}

}  // namespace

RollKinds::RollKinds(const HouseRules& rules) {
  Handfuls handfuls = {{{}, {1, {}}}};
  for (int dice = 1; dice <= all_dice; ++dice) {
    handfuls = with_another_die(rules, handfuls, dice);
    by_dice_[dice - 1] = sort_into_kinds(handfuls, dice);
    most_kinds_ = std::max(most_kinds_, of(dice).kinds.size());
  }
  for (const auto& [faces, handful] : handfuls) {
    if (!handful.offer.empty()) most_steps_ = std::max(most_steps_, handful.offer.back().first);
  }
}

std::shared_ptr<const RollKinds> roll_kinds(const HouseRules& rules) {
  thread_local const Memo<std::shared_ptr<const RollKinds>, HouseRules> latest;
  return latest.of(rules, [&] { return std::make_shared<const RollKinds>(rules); });
}

}  // namespace chance::farkle
