// A game as it is being played on this device: people's moves, bots' turns and the draft.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ports/platform.hpp"
#include "play/driver.hpp"

namespace chance::app {

// What has happened in a game since its screen was last told.
struct News {
  bool changed = false;  // in any of these ways, or by a correction
  bool opened = false;   // it is another game, or the player has come back to it
  std::optional<std::size_t> first_move = {};  // of those that have been made, by anyone
  bool undone = false;
  bool ended = false;
};

class GameSession {
 public:
  GameSession(Match match, const Platform& platform);

  const Match& match() const { return match_; }
  const Record& record() const { return match_.record(); }
  template <Game G>
  const typename G::State& state() const {
    return match_.state<G>();
  }

  // Whether the game waits for a person: for a choice, a request to roll, or real dice.
  bool awaits_person() const;

  // With friends on other devices: the game as they have it. What it has that this one lacks is
  // played back by advance(), and what it has cannot be undone. Returns whether that is news.
  bool follow(const Match& agreed);
  // The friend's move that is to be played back next, or null.
  const std::string* next_friends_move() const;
  // Whether only a message from a friend can move the game on.
  bool awaits_friend() const;
  // Whether the player is due to move against friends, once their turns have been played back.
  bool is_own_turn() const;
  bool can_undo() const;

  // Whether there is anything to lose: someone has made a move, or its kind is kept unplayed.
  bool begun() const;

  // A change is saved by App::end_frame(), before the frame that shows it is drawn. So any number
  // of moves in one frame cost one save.

  // A person's move, and the chance that follows it.
  Status play(std::string_view move);
  // A person asks for the chance that waits for them.
  Status request_chance();
  void undo();
  void mark_assisted();
  Status rename(int seat, std::string name);
  Status add_player(std::string name);
  Status change_options(std::vector<Option> options);
  // Takes the same game with an earlier turn put right.
  void correct(Match match);

  // What a screen must find again after a reload and that is no move, such as the dice marked to
  // keep. Only the game's screen knows what the text means, and it must not trust it.
  const std::string& draft() const { return draft_; }
  void set_draft(std::string draft);

  // Makes the referee's move at once, or a bot's or friend's when `pause` seconds have passed since
  // the last move. Returns the time at which to call again, if there is one.
  std::optional<double> advance(Resources& resources, double pause);

  bool has_news() const { return untold_; }
  News take_news();

  // When the last move or undo was made, by Clock::seconds().
  double changed_at() const { return changed_at_; }

  // For whoever saves it. `changed` is called at every change to the record.
  void on_change(std::function<void()> changed) { changed_ = std::move(changed); }
  // Takes over the game as another tab or a file has it.
  void replace(Match match, std::string draft);

 private:
  Status check_turn() const;
  std::optional<double> play_back(double pause);
  void note_change();
  void mark_revised() { match_.mark_revised(platform_.clock.unix_time()); }
  Status moved(Status status);
  Status revised(Status status);

  Match match_;
  const Platform& platform_;
  std::string draft_;
  double changed_at_;
  std::function<void()> changed_ = [] {};
  bool untold_ = false;
  std::size_t moves_told_ = 0;
  bool end_told_ = false;
  std::vector<std::string> agreed_moves_;
  Turn agreed_turn_;
  bool just_heard_ = false;  // a friend's turn has come, and nothing of it has been shown
};

}  // namespace chance::app
