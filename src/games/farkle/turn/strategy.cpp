// Chances as whole numbers of a fixed width, packed low bits first.
#include "games/farkle/turn/strategy.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "games/farkle/turn/roll_kinds.hpp"

namespace chance::farkle {
namespace {

struct Packing {
  constexpr explicit Packing(std::size_t chances)
      : bits(std::min<std::size_t>(32, 8 * most_strategy_bytes / chances)),
        bytes((chances * bits + 7) / 8),
        certain((std::uint64_t{1} << bits) - 1) {}

  std::size_t bits;
  std::size_t bytes;
  std::uint64_t certain;  // stands for a chance of 1
};

constexpr Packing packing_for(int target) {
  return Packing(static_cast<std::size_t>(target) * target);
}

// Rounding may take no more than 4e-6 of the 1e-5 by which a chance may be wrong.
static_assert(packing_for(steps_of(info_of(Rule::Target).most)).bits >= 17);

}  // namespace

std::string pack_strategy(std::span<const double> wins) {
  const Packing packing(wins.size());
  std::string bytes(packing.bytes, '\0');
  for (std::size_t index = 0; index < wins.size(); ++index) {
    const std::size_t first = index * packing.bits;
    const double scaled = std::clamp(wins[index], 0.0, 1.0) * static_cast<double>(packing.certain);
    auto word = static_cast<std::uint64_t>(std::llround(scaled)) << first % 8;
    for (std::size_t at = first / 8; word != 0; ++at, word >>= 8) {
      bytes[at] = static_cast<char>(bytes[at] | static_cast<char>(word));
    }
  }
  return bytes;
}

Result<Strategy> Strategy::from_bytes(const HouseRules& rules, std::string_view bytes) {
  const int target = steps_of(rules.target());
  if (bytes.size() != packing_for(target).bytes) return refuse("The solved game is damaged.");
  return Strategy({target, std::string(bytes), LastRound(rules)});
}

double Strategy::at_start(int own, int rival) const {
  const Packing packing = packing_for(solved_->target);
  const std::size_t first = (own * solved_->target + rival) * packing.bits;
  std::uint64_t word = 0;
  for (std::size_t at = (first + packing.bits + 7) / 8; at > first / 8; --at) {
    word = word << 8 | static_cast<unsigned char>(solved_->bytes[at - 1]);
  }
  return static_cast<double>(word >> first % 8 & packing.certain) /
         static_cast<double>(packing.certain);
}

}  // namespace chance::farkle
