// Grouping dice for the most points.
#include "games/farkle/rules/scoring.hpp"

#include <algorithm>
#include <optional>

namespace chance::farkle {
namespace {

std::vector<Face> faces_of(const Frequencies& dice) {
  std::vector<Face> faces;
  for (Face face = 1; face <= face_count; ++face) faces.insert(faces.end(), dice[face - 1U], face);
  return faces;
}

// The combination that so many of one face make, all together.
std::optional<Rule> alike_rule(int face, int count) {
  const auto after = [](Rule first, int places) {
    return static_cast<Rule>(static_cast<int>(first) + places);
  };
  if (count > 3) return after(Rule::FourAlike, count - 4);
  if (count == 3) return after(Rule::ThreeOnes, face - 1);
  if (count == 1 && face == 1) return Rule::One;
  if (count == 1 && face == 5) return Rule::Five;
  return std::nullopt;
}

// The combination that six dice of several faces make.
std::optional<Rule> mixed_rule(const Frequencies& dice) {
  const auto faces_with = [&](int count) { return std::ranges::count(dice, count); };
  if (faces_with(1) == 6) return Rule::Straight;
  if (faces_with(2) == 3) return Rule::ThreePairs;
  if (faces_with(3) == 2) return Rule::TwoThrees;
  if (faces_with(4) == 1 && faces_with(2) == 1) return Rule::FourAndPair;
  return std::nullopt;
}

// The best way to group dice of one face.
struct AlikeGrouping {
  int points = 0;  // 0 if they cannot all score
  int first_group = 0;
};

AlikeGrouping group_alike(const HouseRules& rules, int face, int count) {
  AlikeGrouping best;
  for (int size = count; size > 0; --size) {
    const std::optional<Rule> rule = alike_rule(face, size);
    if (!rule || rules[*rule] == 0) continue;
    const int rest = group_alike(rules, face, count - size).points;
    if ((rest > 0 || size == count) && rules[*rule] + rest > best.points) {
      best = {rules[*rule] + rest, size};
    }
  }
  return best;
}

int points_face_by_face(const HouseRules& rules, const Frequencies& dice) {
  int total = 0;
  for (int face = 1; face <= face_count; ++face) {
    if (dice[face - 1] == 0) continue;
    const int points = group_alike(rules, face, dice[face - 1]).points;
    if (points == 0) return 0;
    total += points;
  }
  return total;
}

Error why_not(const HouseRules& rules, int face, int count) {
  int scoring = count - 1;
  while (scoring > 0 && group_alike(rules, face, scoring).points == 0) --scoring;
  // Translators: {face} is what a die shows, from 1 to 6.
  if (count == 1) return refuse("A single {face} does not score.", face);
  if (count == 2) return refuse("A pair of {face}s does not score.", face);
  if (scoring == 0) return refuse("These {face}s do not score by your house rules.", face);
  return Error{tr_n("Only {count} of these {face}s scores.", "Only {count} of these {face}s score.",
                    scoring, face)};
}

}  // namespace

int points_of(const HouseRules& rules, const Frequencies& dice) {
  const std::optional<Rule> mixed = mixed_rule(dice);
  return std::max(mixed ? rules[*mixed] : 0, points_face_by_face(rules, dice));
}

Result<Scored> score_dice(const HouseRules& rules, std::span<const Face> dice) {
  if (dice.empty()) return refuse("Set aside at least one die that scores.");
  const Frequencies counts = frequencies(dice);
  Scored scored{points_of(rules, counts), {}};
  if (const auto mixed = mixed_rule(counts);
      mixed && scored.points > 0 && rules[*mixed] == scored.points) {
    scored.groups.push_back({*mixed, faces_of(counts), scored.points});
    return scored;
  }
  for (Face face = 1; face <= face_count; ++face) {
    for (int left = counts[face - 1U]; left > 0;) {
      const int size = group_alike(rules, face, left).first_group;
      if (size == 0) return why_not(rules, face, left);
      const Rule rule = *alike_rule(face, size);
      scored.groups.push_back({rule, std::vector<Face>(size, face), rules[rule]});
      left -= size;
    }
  }
  return scored;
}

std::vector<Keep> keeps_of(const HouseRules& rules, std::span<const Face> roll) {
  const Frequencies whole = frequencies(roll);
  std::vector<Keep> keeps;
  for (Frequencies part{}; part != whole;) {
    next_part(part, whole);
    const int points = points_of(rules, part);
    if (points == 0) continue;
    const auto lesser = [points](const Keep& keep) { return keep.points < points; };
    keeps.insert(std::ranges::find_if(keeps, lesser), {faces_of(part), points});
  }
  return keeps;
}

}  // namespace chance::farkle
