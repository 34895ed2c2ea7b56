// All that the interface needs to show one game. Its functions are references, so that leaving one
// out does not compile.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/emblem.hpp"
#include "ui/games/odds_views.hpp"
#include "ui/record/replay_parts.hpp"
#include "ui/screens/screen_list.hpp"

namespace chance::ui {

class GameReview;
class HouseRulesView;
struct LineupForm;

// The parts of the menu, in its order: what people come to do.
enum class TileGroup : std::uint8_t {
  Original,  // the Game of Chance's own three
  Play,
  Together,
  KeepScore,
  Coaching,
  Odds,
  None,  // it is chosen inside another game
};

// A way to a page, on the menu.
struct Tile {
  std::string_view page;
  Message title;
  Message blurb;
  DrawEmblem& draw_emblem;
  TileGroup group = TileGroup::Play;
  Message teaser = {};          // a shorter blurb, which puts the tile first on the table
  std::string_view query = {};  // of its address: "?card=blank"

  std::string address() const { return concat("#/", page, query); }
};

constexpr Tile tile_of(const GameInfo& game, Message blurb, DrawEmblem& draw_emblem,
                       TileGroup group = TileGroup::Play, Message teaser = {}) {
  return {game.id, game.title, blurb, draw_emblem, group, teaser};
}

// What a game may add to History.
class HistoryPanel {
 public:
  virtual ~HistoryPanel() = default;

  // As Screen::follow().
  virtual void follow(app::App& app) = 0;
  // Each cuts what it has to show from the top of `room`: in the first view, and below the table of
  // results.
  virtual void draw_headline(Rect& room) = 0;
  virtual void draw(Rect& room) = 0;
};

using MakeHistoryPanel = std::unique_ptr<HistoryPanel>(Ui&, const app::App&);

// Refuses a game that cannot be reviewed, with the reason.
using MakeReview = Result<std::unique_ptr<GameReview>>(const Match& match, int seat);

using MakeHouseRulesView = std::unique_ptr<HouseRulesView>(Ui&);

struct GameViews {
  Tile tile;
  MakeScreen& make_screen;
  DrawReplay& draw_replay;
  OddsViews odds = {};

  // What comes with the game, such as an advisor.
  std::span<const Tile> more_tiles = {};
  std::span<const ListedScreen> more_screens = {};
  MakeHistoryPanel* make_history_panel = nullptr;
  MakeReview* make_review = nullptr;  // for each finished game whose choices were recorded
  // The rules that the host of a game with friends is asked for: a few choices, or house rules.
  LineupForm (*form)(const app::Lineup&) = nullptr;
  MakeHouseRulesView* make_house_rules = nullptr;
};

}  // namespace chance::ui
