// The arrangement that the lottery, First to a Word, 21 and War share: the players, a line that
// says what is going on, a board, and controls that give way to the result.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/play/game_screen.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

// The colour of a player's pieces.
constexpr Colour seat_colour(int seat) { return seat == 0 ? colour::gold : colour::mint; }

class BoardScreen : public GameScreen {
 public:
  using GameScreen::GameScreen;

 protected:
  struct Line {
    std::string text;
    Colour colour = colour::text;
  };

  // What has just happened, or what to do now.
  virtual Line status() const = 0;
  // A sentence or two under the result.
  virtual std::string ending() const = 0;
  virtual void draw_board(Rect area) = 0;
  // On a phone on its side the controls have a column, and get all of its height.
  virtual float controls_height() const = 0;
  virtual void draw_controls(Rect area) = 0;

  // How the game is won, in a sentence that stays under the board until the end.
  virtual std::string_view goal() const { return {}; }
  // The share of the width that the controls' column takes on a phone on its side.
  virtual float column_share() const { return 0.48F; }
  // A button of the game's own beside Undo, which a game without hints has room for.
  virtual std::optional<Button> tool() const { return std::nullopt; }
  virtual void use_tool() {}

  // The seat that is marked as having to play, if any.
  virtual std::optional<int> seat_to_play() const;
  // What stands beside a player's name.
  virtual std::string figure(int /*seat*/) const { return {}; }
  // Whether there is a hint to give now; nothing for a game without hints.
  virtual std::optional<bool> can_hint() const { return std::nullopt; }
  // Gives advice as a sentence, and may point to it on the board while is_advising().
  virtual std::string hint() { return {}; }

  // Shows and announces a line in place of the status, until the next move.
  void remark(std::string text, Colour colour);
  bool is_advising() const { return has_remark() && remark_is_hint_; }

  // A name that leaves room for the rest of a sentence, and is still unlike the other player's.
  std::string short_name(int seat) const;
  // "Your turn." against a bot; otherwise it names who is to play.
  std::string whose_turn() const;

 private:
  void draw_game(Rect area) final;
  std::string outcome() const final;
  bool player_lost() const;
  void draw_players(Rect row);
  void draw_status(Rect row);
  std::optional<Button> hint_button() const;
  void give_hint();
  bool has_remark() const;

  Line remark_;
  bool remark_is_hint_ = false;
  std::string remark_game_;
  int remark_changes_ = 0;
};

}  // namespace chance::ui
