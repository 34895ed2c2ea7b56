// The three shuffles, their exact chances and the test for bias.
#include "games/deck/shuffles.hpp"

#include <cmath>
#include <numeric>

#include "base/message.hpp"

namespace chance::deck {
namespace {

// Moves the chances of where one card is through the swap of place i.
void swap_chances(std::span<double> chances, int i, int choices) {
  const double at_i = chances[i];
  double arriving = 0;
  for (int j = 0; j < choices; ++j) {
    arriving += chances[j] / choices;
    chances[j] += (at_i - chances[j]) / choices;
  }
  chances[i] = arriving;
}

}  // namespace

std::string_view name_of(Shuffle kind) {
  constexpr std::array names = {msg("Fisher–Yates"), msg("Off by one"), msg("Swap with any card")};
  return names[static_cast<std::size_t>(kind)];
}

int choices(Shuffle kind, int i, int cards) {
  if (kind == Shuffle::AnyCard) return cards;
  return kind == Shuffle::FisherYates ? i + 1 : i;
}

Path random_path(Shuffle kind, int cards, ByteSource& source) {
  Path path(cards);
  // The other two draw nothing for the first card, which can only stay.
  for (int i = kind == Shuffle::AnyCard ? 0 : 1; i < cards; ++i) {
    path[i] = source.below(choices(kind, i, cards));
  }
  return path;
}

std::vector<Path> all_paths(Shuffle kind, int cards) {
  std::vector<Path> paths;
  Path path(cards);
  for (int i = 0; i >= 0;) {  // counts as an odometer does
    paths.push_back(path);
    for (i = cards - 1; i >= 0 && ++path[i] >= choices(kind, i, cards); --i) path[i] = 0;
  }
  return paths;
}

std::vector<int> order_after(const Path& path, int swaps) {
  std::vector<int> order(path.size());
  std::iota(order.begin(), order.end(), 0);
  for (int i = 0; i < swaps; ++i) std::swap(order[i], order[path[i]]);
  return order;
}

void shuffle_with(Shuffle kind, std::span<Card> cards, ByteSource& source) {
  if (kind == Shuffle::FisherYates) {
    shuffle(cards, source);  // the one that the games use
    return;
  }
  const auto size = static_cast<int>(cards.size());
  for (int i = 0; i < size; ++i) {
    if (const int bound = choices(kind, i, size)) std::swap(cards[i], cards[source.below(bound)]);
  }
}

std::vector<double> landing_chances(Shuffle kind, int cards) {
  const auto size = static_cast<std::size_t>(cards);
  std::vector<double> chances(size * size);
  for (std::size_t from = 0; from < size; ++from) {
    const auto row = std::span(chances).subspan(from * size, size);
    row[from] = 1;
    for (int i = 0; i < cards; ++i) {
      if (const int bound = choices(kind, i, cards)) swap_chances(row, i, bound);
    }
  }
  return chances;
}

double unevenness(std::span<const std::int64_t> landings, std::int64_t trials) {
  if (trials == 0) return 0;
  const double expected = static_cast<double>(trials) / deck_size;
  double pearson = 0;
  for (const std::int64_t count : landings) {
    const double excess = static_cast<double>(count) - expected;
    pearson += excess * excess / expected;
  }
  // A shuffle fills each row and each column exactly once, so this multiple of the sum follows the
  // chi-squared law with 51 × 51 degrees of freedom.
  constexpr double free = deck_size - 1;
  return (pearson * free / deck_size - free * free) / (std::sqrt(2.0) * free);
}

}  // namespace chance::deck
