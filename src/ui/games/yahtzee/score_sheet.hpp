// The one drawing of a scorecard: the upper section beside the lower one.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/yahtzee/card_model.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

struct ScoreSheet {
  enum class Use : std::uint8_t {
    Reading,     // the boxes are text
    Waiting,     // they are buttons, but none can be pressed just now
    Scoring,     // those that the dice may go in can be pressed
    Correcting,  // the filled ones can be pressed
    Marking,     // each is a toggle between open and filled
  };

  std::vector<app::CardModel> cards;
  Use use = Use::Reading;
  std::vector<PlayerTag> players = {};      // one for each card, or none
  int shown = 0;                            // where there is room, the other cards are beside it
  float previews = 1;                       // their opacity, which grows as the dice come to rest
  std::optional<yahtzee::Box> marked = {};  // just filled, a bot's choice or the coach's
  std::function<void(Rect)> upper_total_row = {};  // drawn in place of the bonus's progress
};

// Everyone's cards at some moment of a match.
ScoreSheet sheet_of(const Match& match, const yahtzee::State& state, int shown,
                    ScoreSheet::Use use);

// Returns the box that has just been pressed.
std::optional<yahtzee::Box> score_sheet(Ui& ui, Rect area, const ScoreSheet& sheet);

}  // namespace chance::ui
