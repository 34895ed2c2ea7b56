// Every game that has a screen has one line here.
#include "ui/games/registry.hpp"

#include "ui/friends/friend_screen.hpp"
#include "ui/games/deck/views.hpp"
#include "ui/games/dice/views.hpp"
#include "ui/games/farkle/views.hpp"
#include "ui/games/lottery/views.hpp"
#include "ui/games/pad/views.hpp"
#include "ui/games/pig/views.hpp"
#include "ui/games/roll/views.hpp"
#include "ui/games/twenty_one/views.hpp"
#include "ui/games/war/views.hpp"
#include "ui/games/word/views.hpp"
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {

std::span<const GameViews* const> all_game_views() {
  // The first three are the Game of Chance's own, in their order.
  static const std::vector<const GameViews*> games = [] {
    std::vector<const GameViews*> all = {&lottery_views, &word_views, &twenty_one_views};
    for (std::size_t game = 0; game < yahtzee::game_count; ++game)
      all.push_back(&five_dice_views(game));
    all.insert(all.end(), {&farkle_views, &war_views, &pig_views, &pad_views});
    return all;
  }();
  return games;
}

std::vector<const Tile*> all_tiles() {
  std::vector<const Tile*> tiles;
  for (const GameViews* game : all_game_views()) {
    if (game->tile.group != TileGroup::None) tiles.push_back(&game->tile);
  }
  tiles.push_back(&friend_tile);
  for (const GameViews* game : all_game_views()) {
    for (const Tile& tile : game->more_tiles) tiles.push_back(&tile);
  }
  return tiles;
}

std::vector<ListedScreen> all_game_screens() {
  std::vector<ListedScreen> screens;
  for (const GameViews* game : all_game_views()) {
    screens.push_back({game->tile.page, game->tile.title, "games", game->make_screen, true});
    screens.insert(screens.end(), game->more_screens.begin(), game->more_screens.end());
  }
  return screens;
}

const GameViews* find_views(std::string_view game) {
  for (const GameViews* views : all_game_views()) {
    if (views->tile.page == game) return views;
  }
  return nullptr;
}

MakeReview* find_review(std::string_view game) {
  const GameViews* const views = find_views(game);
  return views != nullptr ? views->make_review : nullptr;
}

OddsViews odds_views(std::string_view game) {
  // The table's dice and deck have no screen of their own.
  if (game == roll::Roll::info.id) return roll_odds;
  if (game == deck::Deck::info.id) return deck_odds;
  if (game == dice::experiment_id) return any_dice_odds;
  const GameViews* const views = find_views(game);
  return views != nullptr ? views->odds : OddsViews{};
}

void draw_game_picture(Canvas& canvas, Rect area, std::string_view game) {
  if (const GameViews* const views = find_views(game)) views->tile.draw_emblem({canvas, area});
}

}  // namespace chance::ui
