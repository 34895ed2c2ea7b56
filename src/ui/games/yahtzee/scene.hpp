// One moment of a game of Yahtzee, and what each part of the screen makes of it.
#pragma once

#include <optional>
#include <span>

#include "app/yahtzee/dice_tray.hpp"
#include "app/yahtzee/live_coach.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

struct YahtzeeScene {
  const app::GameSession& session;
  const app::DiceTray& tray;
  const app::LiveCoach& coach;
  std::span<const app::ScoredTurn> turns;
  int shown_seat = 0;
  std::optional<yahtzee::Move> bot_choice = {};  // once it is to be seen
  std::optional<Resource> awaited = {};          // by a hint or a bot
  bool hint_is_beside = false;                   // in a panel of its own
  float tumble = 1;
  float cheer = 1;                           // for five alike, after the tumble
  std::optional<Button> friend_button = {};  // while a friend elsewhere has to move
  std::string long_wait = {};                // when that friend was last heard from

  const yahtzee::State& state() const { return session.state<yahtzee::Yahtzee>(); }
  std::optional<yahtzee::Move> hinted_move() const;
  Ranking hinted_moves() const;

  // The one thing most worth saying.
  Remark remark() const;
  DiceRow dice() const;
  Scorecards sheet() const;
  // Roll, or Skip on a bot's turn. It has one id, so the focus stays on it from turn to turn.
  Button main_button() const;
  Button hint_button(bool worded) const;
};

}  // namespace chance::ui
