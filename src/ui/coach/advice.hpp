// The coach's advice, wherever it is given: the move in large type, and under it the reason.
#pragma once

#include <optional>
#include <string>

#include "ui/coach/ranking.hpp"

namespace chance::ui {

struct AdviceText {
  std::string headline;  // "Keep 6 6 6"
  // Where there is room beside it.
  std::string note = {};    // "win chance"
  std::string figure = {};  // "54.0%"
  std::string sentence;     // those three for a screen reader: "Best: Keep 6 6 6."
  std::string reason = {};
  bool reproves = false;  // it comes after a mistake
};

// For the first move of a ranking.
AdviceText advice_for(const Ranking& ranking, std::string reason);

// All of it, cutting the height that it needs, and a gap, from the top of `room`.
float advice_height(Ui& ui, float width, const AdviceText& advice);
void flow_advice(Ui& ui, Rect& room, const AdviceText& advice);

// In a room of a fixed size, from `least_advice_height`. What does not fit is left to a button,
// Why?, and the result says whether that has just been pressed.
inline constexpr float least_advice_height = 64;
bool fitted_advice(Ui& ui, Rect area, const AdviceText& advice);

// All of it, over the moves of `ranking`, which may have none. Returns the one just pressed.
std::optional<std::size_t> advice_dialog(Ui& ui, const AdviceText& advice, const Ranking& ranking,
                                         bool& open);

}  // namespace chance::ui
