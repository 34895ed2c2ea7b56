// The groups' headings, and the tiles that belong to no game.
#include "ui/screens/menu/menu_tiles.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "ui/games/registry.hpp"

namespace chance::ui {
namespace {

void draw_totals_emblem(const Emblem& emblem) {
  emblem.pen(-14, 42).fill(
      "R-54-22 15 22 3 R-36-50 15 50 3 R-18-82 15 82 3 R0-56 15 56 3 R18-26 15 26 3",
      colour::mint_mark);
  emblem.die({44, 16}, 48, 3, 8);
}

void draw_shuffles_emblem(const Emblem& emblem) {
  emblem.card({-26, 4}, {Suit::Clubs, Rank::Ace}, -0.3F);
  emblem.card({0, -2}, {Suit::Diamonds, Rank::Ace}, 0);
  emblem.card({26, 4}, {Suit::Spades, Rank::Ace}, 0.3F);
}

constexpr std::array odds_tiles = {Tile{"odds",
                                        msg("Dice by the million"),
                                        msg("Which totals come most often?"),
                                        draw_totals_emblem,
                                        TileGroup::Odds,
                                        {},
                                        "?experiment=dice"},
                                   Tile{"odds",
                                        msg("Shuffles"),
                                        msg("Which of three is fair?"),
                                        draw_shuffles_emblem,
                                        TileGroup::Odds,
                                        {},
                                        "?experiment=deck"}};

}  // namespace

std::vector<const Tile*> menu_tiles() {
  std::vector<const Tile*> tiles = all_tiles();
  for (const Tile& tile : odds_tiles) tiles.push_back(&tile);
  std::ranges::stable_sort(tiles, {}, &Tile::group);
  return tiles;
}

std::string_view heading_of(TileGroup group) {
  switch (group) {
    case TileGroup::Play: return tr("Play now");
    case TileGroup::Together: return tr("Play together");
    case TileGroup::KeepScore: return tr("Keep score with real dice");
    case TileGroup::Coaching: return tr("Get better");
    case TileGroup::Odds: return tr("Learn the odds");
    case TileGroup::Original:
    case TileGroup::None: break;
  }
  return {};
}

}  // namespace chance::ui
