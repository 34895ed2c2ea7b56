// The way from one of the table's panels to its experiment.
#pragma once

#include "base/message.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct OddsLink {
  std::string_view experiment;
  Message name;
  std::string_view dice = {};  // for the experiment that takes any
};

inline constexpr OddsLink deck_odds_link = {"deck", msg("Odds of the deck")};

// A small button just after the heading of the panel at `panel`.
void odds_link(Ui& ui, Rect panel, std::string_view heading, const OddsLink& link);
// The same link, anywhere.
void odds_button(Ui& ui, Rect rect, const OddsLink& link);

}  // namespace chance::ui
