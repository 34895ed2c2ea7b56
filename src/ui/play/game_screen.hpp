// What every game's screen shares: the heading, How to play, the choice of players, bots' turns,
// and the buttons at the end. A game's own screen draws the rest.
#pragma once

#include <optional>
#include <string>

#include "app/history/known_people.hpp"
#include "app/history/tally_line.hpp"
#include "app/play/game_session.hpp"
#include "ui/friends/friend_controls.hpp"
#include "ui/play/lineup_dialog.hpp"
#include "ui/play/more_dialog.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class GameScreen : public Screen {
 public:
  // Paragraphs of `how_to_play` are parted by '\n'.
  GameScreen(Ui& ui, app::App& app, const Rules& rules, std::string_view how_to_play = {});

  void enter() final;
  void draw(Rect area) final;
  bool has_back_link() const final { return true; }

 protected:
  struct Title {
    std::string text;
    std::string note = {};  // in smaller type, such as a date
    std::string short_note = {};
  };

  // A move made in the middle of drawing changes the state under the rest of the function, so
  // make it last, or look again. What that frame draws is never shown.
  virtual void draw_game(Rect area) = 0;

  // The game on screen is another one, or the player has come back to it: forget what was half
  // done.
  virtual void reset() {}
  // Moves from `first` on have just been made, by anyone: the place for sounds and announcements.
  virtual void moved(std::size_t /*first*/) {}
  // Makes the moves that need no tap. Called only while the game is in plain sight.
  virtual void advance();
  // The result in a sentence, announced at the end. By default, the menu's winning or drawn line.
  virtual std::string outcome() const;
  // Whether the picture has caught up with a finished game, so that the result may be told.
  virtual bool shows_end() const { return true; }

  // By default, the game's own.
  virtual Title title() const;
  // Cuts How to play from the top of `room`. By default, the paragraphs that it was given.
  virtual void draw_help(Rect& room) const;

  // How long a bot seems to think, in seconds at normal speed.
  virtual double bot_pause() const { return 0.8; }
  // Whether a tap cuts the present pause short.
  virtual bool tap_ends_pause() const { return true; }

  virtual std::vector<MoreAction> more_actions() { return {}; }
  // Cuts the game's own buttons from the right of the heading.
  virtual void draw_tools(Rect& /*row*/) {}

  virtual LineupForm lineup_form(const app::Lineup& /*lineup*/) const { return {}; }
  // Mends choices that do not go together, just after the player has changed `before` to `after`.
  virtual void reconcile(const app::Lineup& /*before*/, app::Lineup& /*after*/) const {}

  app::GameSession& session() const { return *session_; }
  const Match& match() const { return session_->match(); }

  // Whether the other players are on other devices.
  bool with_friends() const { return match().is(GameKind::Friends); }
  // After a game with friends, how often each has won; otherwise empty.
  std::string friends_tally();
  FriendControls& friends() { return friends_; }
  const FriendControls& friends() const { return friends_; }

  // Makes a person's move, and shows the reason if it is refused.
  bool play(std::string_view move);
  // Starts another game when this frame ends.
  void start_next(app::Lineup lineup) { next_ = std::move(lineup); }
  // Likewise, between the same players, of whom the next goes first.
  void rematch();
  std::span<const std::string> known_people();
  // Undo, with its text if `rect` has room for that. It asks first if that would mark the
  // game as assisted. Returns whether it has just undone a move.
  bool undo_button(Rect rect);
  // Play again and Back to menu, side by side.
  void end_buttons(Rect row);
  // A sheet of paper with outcome(), a line or two more, and the end buttons above it.
  void result(Rect rect, std::string_view detail = {});
  float result_height(float width, std::string_view detail = {}) const;

 private:
  void follow_game();
  void tell_end();
  std::string headline() const;
  void draw_resigned(Rect area);
  void heading(Rect row);
  void draw_title(Rect row);
  void help_dialog();
  void undo_dialog();
  void start(const app::Lineup& lineup);

  const Rules& rules_;
  std::string_view how_to_play_;
  app::GameSession* session_ = nullptr;  // looked up in every frame

  std::optional<std::string> followed_id_;
  std::size_t followed_moves_ = 0;
  bool help_open_ = false;
  Flow help_flow_;
  bool asking_undo_ = false;
  bool undo_agreed_ = false;  // for undo_button() to act on, so that its caller hears of it
  bool end_untold_ = false;
  bool followed_end_ = false;
  std::optional<app::Lineup> next_;
  bool next_is_rematch_ = false;
  app::KnownPeople known_people_;
  LineupDialog lineup_dialog_;
  MoreDialog more_dialog_;
  app::TallyLine friends_tally_;
  FriendControls friends_{ui(), writable_app()};
};

}  // namespace chance::ui
