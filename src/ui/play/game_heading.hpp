// The top row of a game's screen, and the dialogs that it opens: How to play, New game and More.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "ui/play/lineup_dialog.hpp"
#include "ui/play/more_dialog.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

struct HeadingContent {
  std::string title = {};  // if it is not the game's own
  std::string note = {};   // in smaller type, such as a date
  std::string short_note = {};
  std::optional<Button> tool = {};  // a button of the game's own
};

struct DialogContent {
  std::span<const Message> how_to_play = {};  // its paragraphs
  Flow::Body draw_help = {};                  // for what is more than paragraphs
  std::function<MakeLineupForm> form = {};    // what New game asks, beside who is playing
  std::vector<MoreAction> more = {};
};

class GameHeading : Part {
 public:
  explicit GameHeading(OpenGame& game) : Part(game.ui(), game.app()), game_(game) {}

  // Cuts its row from the top of `area`. Returns whether the tool has just been pressed.
  bool draw(Rect& area, const HeadingContent& content = {});
  // Call it after the rest of the screen.
  void draw_dialogs(const DialogContent& content);

  std::span<const std::string> known_people();

 private:
  void draw_title(Rect row, const HeadingContent& content);
  void draw_help(const DialogContent& content);
  const std::vector<std::string_view>& beaten_in(const std::string& game) const;

  OpenGame& game_;
  bool help_open_ = false;
  Flow help_flow_;
  Memo<std::vector<std::string>, app::Listing, std::vector<app::Lineup>> known_people_;
  Memo<std::vector<std::string_view>, app::Listing, std::string> beaten_;
  LineupDialog lineup_dialog_;
  MoreDialog more_dialog_{ui(), app()};
};

}  // namespace chance::ui
