// Who takes part, and who leads.
#include "ui/games/pad/pad_view.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "core/short_names.hpp"

namespace chance::ui {

PadView::PadView(const Match& whole, const Position& position)
    : match(whole), pad(position.state<pad::Pad>()), now(reckon(pad)), leaders(position.leaders()) {
  for (int seat = 0; seat < pad.seats(); ++seat) {
    if (pad.column(seat).takes_part()) seats.push_back(seat);
  }
  const auto rivals = std::ranges::count_if(now.attendance, can_win);
  // In the first round, a total of 0 may only mean that a score is still to come.
  const bool too_early =
      std::ssize(leaders) == rivals || (pad.rounds() != nullptr && now.round == 0);
  if (seats.size() == 1 || (!is_over() && too_early)) leaders.clear();
}

bool PadView::leads(int seat) const { return std::ranges::count(leaders, seat) > 0; }

std::vector<std::string> PadView::names_within(Ui& ui, float width, Font font) const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const int seat : seats) names.push_back(match.display_name(seat));
  return short_names(
      names, [&](std::string_view name) { return ui.canvas().text_width(name, font) <= width; });
}

bool PadView::adds_at_once() const {
  constexpr int large_table = 6;  // which is as likely to lose players as to gain them
  return match.turns().empty() && pad.seats() < large_table;
}

std::optional<Button> PadView::corner_button() const {
  if (is_over()) return std::nullopt;
  // Translators: these two stand in the corner of a scorecard, with room for about nine letters.
  if (adds_at_once()) return Button{"add-column", tr("+ Player"), tr("Add a column")};
  return Button{"to-players", tr("Players"), tr("Players: join or leave")};
}

}  // namespace chance::ui
