// The game on a screen: what has just happened in it, and the actions that change it. The other
// parts of a game's screen (GameHeading, Board, the result) are each given one.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/play/game_session.hpp"
#include "base/memo.hpp"
#include "ui/friends/friend_controls.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

// What takes the place of a game's main button while a bot or a friend's turn is being shown.
Button skip_button(const Match& match);

class OpenGame : public Part {
 public:
  using Change = std::function<void(app::App&, app::GameSession&)>;

  OpenGame(Ui& ui, const app::App& app, const Rules& rules) : Part(ui, app), rules_(rules) {}

  // Call these from the screen's own enter() and follow().
  void enter() { id_.reset(); }
  const app::News& follow(app::App& app);

  const app::News& news() const { return news_; }
  const app::GameSession& session() const { return *session_; }
  const Match& match() const { return session_->match(); }
  // Whether the other players are on other devices.
  bool with_friends() const { return match().is(GameKind::Friends); }
  FriendControls& friends() { return friends_; }
  // After the end, how often each of these players has won.
  const std::string& tally() const;
  // After the end, a personal best or a bot that has been beaten for the first time.
  const std::string& feats() const;
  // After a loss, its bright side.
  const std::string& consolation() const;

  // Each of these is the frame's action.
  void change(Change change) { ui().act(action_of(std::move(change))); }
  void change_unasked(Change change) { ui().act_unasked(action_of(std::move(change))); }
  // A person's move. If it is refused, a notice says why.
  void play(std::string move);
  void start(app::Lineup lineup);
  // Between the same players, of whom the next goes first.
  void rematch();

  // Undo, with its text if `rect` has room for that. It asks first if that would mark the game as
  // assisted, in draw_undo_dialog().
  void undo_button(Rect rect);
  void draw_undo_dialog();

  // How long a pause of so many seconds lasts at the player's speed.
  double paced(double seconds) const;
  // Lets a bot, a distant friend or the referee move, after `pause` seconds at normal speed.
  void move_others(double pause = 0.8, bool tap_ends_pause = true);
  // Announces the result, the first time that it is drawn.
  void tell_end(const std::string& outcome);
  // Call it after drawing the result. It shows for a moment after tell_end() has told of a win.
  void throw_confetti(Point origin);

 private:
  app::Action action_of(Change change);
  void undo();
  void open_next(std::function<Status(app::OpenGames&)> open);

  const Rules& rules_;
  const app::GameSession* session_ = nullptr;  // holds for one frame
  std::optional<std::string> id_;
  app::News news_;
  bool asking_undo_ = false;
  bool end_untold_ = false;
  bool feats_untold_ = false;  // they wait for the history
  std::optional<double> cheered_at_;
  Memo<std::string, app::Listing, Record> tally_;
  Memo<std::string, app::Listing, Record> feats_;
  Memo<std::string, app::Listing, Record> consolation_;
  FriendControls friends_{ui(), app()};
};

}  // namespace chance::ui
