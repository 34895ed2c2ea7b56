// The right way to shuffle and two wrong ones. Each goes through the places i of the deck, and
// swaps the card there with the card at a random place j:
//
//   fisher-yates   j from 0 to i: every order is equally likely
//   off-by-one     j below i: no card can stay where it was (Sattolo's algorithm)
//   any-card       j anywhere: 52^52 ways to choose do not share evenly among 52! orders
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "games/cards/card.hpp"

namespace chance::deck {

enum class Shuffle : std::uint8_t { FisherYates, OffByOne, AnyCard };

inline constexpr std::array shuffle_kinds = {Shuffle::FisherYates, Shuffle::OffByOne,
                                             Shuffle::AnyCard};
inline constexpr std::array<std::string_view, 3> shuffle_ids = {"fisher-yates", "off-by-one",
                                                                "any-card"};

constexpr std::string_view id_of(Shuffle kind) {
  return shuffle_ids[static_cast<std::size_t>(kind)];
}

std::string_view name_of(Shuffle kind);

// How many places, from the first, the card at place i may be swapped with.
int choices(Shuffle kind, int i, int cards);

// One way that a shuffle can go: its j for each i. Where there is no choice, j is i.
using Path = std::vector<int>;

Path random_path(Shuffle kind, int cards, ByteSource& source);
// They are all equally likely.
std::vector<Path> all_paths(Shuffle kind, int cards);
// For each place, where its card began, after the first swaps of a path.
std::vector<int> order_after(const Path& path, int swaps);

void shuffle_with(Shuffle kind, std::span<Card> cards, ByteSource& source);

// The exact chance that the card from each place ends at each place: [from * cards + to].
std::vector<double> landing_chances(Shuffle kind, int cards = deck_size);

// Pearson's test of whether every card lands everywhere equally often, from counts laid out as
// above. The answer is in standard deviations above what a fair shuffle gives on average.
double unevenness(std::span<const std::int64_t> landings, std::int64_t trials);

// A fair shuffle goes past this about once in 20,000 long runs.
inline constexpr double biased_from = 4;

}  // namespace chance::deck
