// The arrangement that the lottery, First to a Word, 21, War and Pig share: the players, a line
// that says what is going on, room for the game's own board, and controls that give way to the
// result.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/friends/party.hpp"
#include "base/memo.hpp"
#include "games/duel.hpp"
#include "ui/play/result.hpp"

namespace chance::ui {

// The colour of a player's pieces. In a game that friends can play, give it their original_seat().
constexpr Colour seat_colour(int seat) { return seat == 0 ? colour::gold_mark : colour::mint_mark; }
constexpr Colour seat_face(int seat) { return seat == 0 ? colour::gold_face : colour::mint_face; }
constexpr Colour seat_text(int seat) { return seat == 0 ? colour::gold : colour::mint; }

// A player's way to the goal, in shares of it. With nothing banked it shows a dot. It is paler from
// there to what the turn could `reach`.
void draw_lane(Canvas& canvas, Rect lane, Colour colour, float banked, float reach = 0);

inline constexpr float board_controls_height = size::main_action + space::medium;

struct StatusLine {
  std::string text;
  Colour colour = colour::text;
};

struct BoardContent {
  StatusLine status;           // what has just happened, or what to do now
  std::string_view goal = {};  // how the game is won; it stays under the board until the end
  std::string story = {};      // once it has ended, a sentence or two under the result
  std::array<std::string, duel::seats> figures = {};  // beside the players' names
  bool marks_turn = true;
  bool caught_up = true;            // the picture has, with the game, so a result may be shown
  std::optional<Button> tool = {};  // beside Undo
  // On a phone on its side the controls have a column, of this share of the width, and all of its
  // height.
  float controls_height = board_controls_height;
  float column_share = 0.48F;
};

class Board : Part {
 public:
  struct Places {
    Rect board;
    Rect controls;
    bool tool_pressed = false;
  };

  explicit Board(OpenGame& game) : Part(game.ui(), game.app()), game_(game) {}

  // All that is read before the game's own board.
  Places draw(Rect area, const BoardContent& content);
  // The result, or a turn to send to friends. Returns false if the place is left to the controls.
  bool draw_in_place_of_controls(Rect area);

  // The tool of a game with hints.
  std::optional<Button> hint_button(bool ready) const;
  // Each shows and announces a line in place of the status, until the next move.
  // It is put into words again if the language changes.
  void remark(std::function<std::string()> words, Colour colour);
  void advise(std::function<std::string()> hint);
  bool is_advising() const { return advising_; }

  // A name that leaves room for the rest of a sentence, and is still unlike the other player's.
  std::string short_name(int seat) const;
  // "Your turn." against a bot; otherwise it names who is to play.
  std::string whose_turn() const;

 private:
  const Match& match() const { return game_.match(); }
  StatusLine remark_line() const { return {remark_text_.of(remark_), remark_colour_}; }
  void draw_players(Rect row, const BoardContent& content);
  bool draw_status(Rect row, const BoardContent& content);

  OpenGame& game_;
  std::optional<ResultSheet> result_;  // of this frame
  std::function<std::string()> remark_;
  Memo<std::string> remark_text_;
  Colour remark_colour_ = colour::text;
  bool advising_ = false;
};

}  // namespace chance::ui
