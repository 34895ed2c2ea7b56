// Builds the lattice of handfuls from the rules of the boxes.
#include "games/yahtzee/solver/lattice.hpp"

#include <algorithm>

namespace chance::yahtzee {
namespace {

// The number of orders in which a handful can lie.
int orderings(const Frequencies& dice) {
  int ways = 1;
  int placed = 0;
  for (const int alike : dice) {
    for (int die = 1; die <= alike; ++die) ways = ways * ++placed / die;
  }
  return ways;
}

// Each handful is made once, by adding a die no lower than any in a smaller one. Those of a size
// are kept in order of likelihood, which also puts lists of one length together: the loops over
// them then branch predictably.
std::vector<Frequencies> all_handfuls() {
  std::vector<Frequencies> handfuls(1);
  std::size_t first = 0;
  for (int size = 1; size <= dice_count; ++size) {
    const std::size_t end = handfuls.size();
    for (; first < end; ++first) {
      for (std::size_t face = face_count; face-- > 0;) {
        Frequencies larger = handfuls[first];
        ++larger[face];
        auto place = handfuls.begin() + static_cast<std::ptrdiff_t>(end);
        while (place != handfuls.end() && orderings(*place) <= orderings(larger)) ++place;
        handfuls.insert(place, larger);
        if (larger[face] > 1) break;
      }
    }
  }
  return handfuls;
}

void link_handfuls(Lattice& built) {
  const std::vector<Frequencies> handfuls = all_handfuls();
  assert(handfuls.size() == handful_count);
  std::copy(handfuls.begin(), handfuls.end(), built.dice.begin());
  for (std::size_t keep = 0; keep < keep_count; ++keep) {
    for (std::size_t face = 0; face < face_count; ++face) {
      Frequencies larger = handfuls[keep];
      ++larger[face];
      std::size_t number = keep;
      while (handfuls[number] != larger) ++number;
      built.with_one_more[keep][face] = static_cast<std::uint16_t>(number);
      built.with_one_fewer[number].add(keep);
    }
  }
}

void group_rolls(Lattice& built) {
  for (std::size_t roll = keep_count; roll < handful_count; ++roll) {
    const int ways = orderings(built.dice[roll]);
    if (built.roll_groups.empty() || built.roll_groups.back().ways != ways) {
      built.roll_groups.push_back({roll, roll, ways});
    }
    ++built.roll_groups.back().end;
  }
}

void list_box_scores(const Variant& variant, Lattice& built) {
  for (const Box box : variant.boxes) {
    auto& numbers = built.box_score_numbers[index_of(box)];
    const auto box_score_for = [&](std::size_t roll, bool joker) {
      const auto points =
          static_cast<std::uint8_t>(variant.score(box, built.dice[keep_count + roll], joker));
      if (points > 0 && numbers[points] == 0) {
        numbers[points] = static_cast<std::uint8_t>(built.box_scores.size());
        built.box_scores.push_back({box, points});
      }
      return numbers[points];
    };
    numbers[0] = static_cast<std::uint8_t>(built.box_scores.size());
    built.box_scores.push_back({box, 0});
    for (std::size_t roll = 0; roll < roll_count; ++roll) {
      const std::uint8_t box_score = box_score_for(roll, false);
      if (box_score != numbers[0]) built.scoring_box_scores[roll].add(box_score);
      if (roll >= face_count) continue;  // five alike come first
      built.five_alike_box_scores[roll][0][index_of(box)] = box_score;
      built.five_alike_box_scores[roll][1][index_of(box)] =
          box_score_for(roll, variant.joker != Joker::None);
    }
  }
  assert(built.box_scores.size() <= most_box_scores);
}

std::vector<Lattice> build_lattices() {
  Lattice handfuls{};
  link_handfuls(handfuls);
  group_rolls(handfuls);
  std::vector<Lattice> built(variant_count, handfuls);
  for (std::size_t i = 0; i < variant_count; ++i) list_box_scores(variants[i], built[i]);
  return built;
}

}  // namespace

const Lattice& lattice(RuleSet rules) {
  static const std::vector<Lattice> built = build_lattices();
  return built[static_cast<std::size_t>(rules)];
}

}  // namespace chance::yahtzee
