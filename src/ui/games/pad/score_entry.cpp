// Taking a score, and saying what is at stake.
#include "ui/games/pad/score_entry.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/rounds.hpp"
#include "ui/games/pad/round_table.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::optional<pad::Place> due_place(const PadView& view) {
  if (view.is_over()) return std::nullopt;
  return pad::Place{*view.now.next, pad::Line::round(view.now.round)};
}

std::string who_leads(const PadView& view) {
  const int leader = view.leaders.front();
  std::optional<int> lead;
  for (const int seat : view.seats) {
    if (seat == leader || !can_win(view.now.attendance[static_cast<std::size_t>(seat)])) continue;
    const int gap = std::abs(view.total(leader) - view.total(seat));
    lead = std::min(lead.value_or(gap), gap);
  }
  if (view.leaders.size() > 1)
    return tr("The lead is shared, at {points}", signed_grouped(view.total(leader)));
  return tr("{name} leads by {points}", view.match.display_name(leader),
            signed_grouped(lead.value_or(0)));
}

// The one thing that the player who is due most needs to know.
std::string stakes(const PadView& view, pad::Place place) {
  if (view.now.to_beat && view.now.to_beat != place.seat) {
    const int behind = view.total(*view.now.to_beat) - view.total(place.seat);
    return tr("Last turn: needs {points} to win",
              signed_grouped(std::max(behind + farkle::point_step, least_bank(view.pad, place))));
  }
  if (view.now.target_reached) return tr("Last round: the target is reached");
  if (view.pad.rounds()->farkle && least_bank(view.pad, place) > farkle::point_step) {
    return tr("Needs {points} for a first bank", signed_grouped(least_bank(view.pad, place)));
  }
  return view.leaders.empty() ? tr("Round {number}", place.line.index + 1) : who_leads(view);
}

// It lies over the card, so that no key moves.
void draw_entry_refusal(Ui& ui, Rect panel, std::string_view refusal) {
  if (refusal.empty()) return;
  const float width = panel.width - 2 * space::medium;
  const float height = paragraph_height(ui, width, refusal, font::small) + 2 * space::small;
  const bool fits_above = panel.y - height - space::tiny >= size::touch;
  const Rect note = fits_above ? Rect{panel.x, panel.y - height - space::tiny, panel.width, height}
                               : Rect{std::max(0.0F, panel.x - panel.width - space::tiny), panel.y,
                                      panel.width, height};
  ui.canvas().shadow(note, size::control_radius, space::small);
  ui.canvas().fill(note, colour::coral_face, size::control_radius);
  draw_paragraph(ui, note.inset(space::medium, space::small), refusal, {font::small, colour::ink});
  describe(ui, refusal);
}

}  // namespace

void ScoreEntry::choose(std::optional<pad::Place> place) {
  chosen_ = place;
  keys_.clear();
}

std::optional<pad::Place> ScoreEntry::place(const PadView& view) const {
  // Another tab may have taken the cell away.
  const bool stands =
      chosen_ && std::ranges::count(view.seats, chosen_->seat) > 0 && can_choose(view, *chosen_);
  return stands ? chosen_ : due_place(view);
}

bool ScoreEntry::follow_arrows(Ui& ui, const PadView& view) {
  const auto step = [&](std::string_view back, std::string_view on) {
    return static_cast<int>(ui.key(on)) - static_cast<int>(ui.key(back));
  };
  const int down = step("ArrowUp", "ArrowDown");
  const int across = step("ArrowLeft", "ArrowRight");
  if (down == 0 && across == 0) return false;
  const pad::Place from = place(view).value_or(
      pad::Place{view.seats.front(), pad::Line::round(rounds_begun(view.pad))});
  const auto rows = std::ssize(view.seats);
  const auto row =
      (std::ranges::find(view.seats, from.seat) - view.seats.begin() + down + rows) % rows;
  pad::Place to{view.seats[static_cast<std::size_t>(row)],
                pad::Line::round(std::max(0, from.line.index + across))};
  while (to.line.index > 0 && !can_choose(view, to)) --to.line.index;
  choose(to);
  ui.announce(tr("{name}, round {round}", view.match.display_name(to.seat), to.line.index + 1));
  return true;
}

std::optional<pad::Move> ScoreEntry::draw(Ui& ui, Rect rect, const PadView& view,
                                          const std::optional<Button>& offer) {
  const pad::Place at = *place(view);
  const bool is_farkle = view.pad.rounds()->farkle.has_value();
  draw_entry_refusal(ui, rect, refusal(view, at));
  draw_panel(ui.canvas(), rect);
  const auto region =
      ui.open({.role = Role::Region, .name = tr("Enter a score"), .rect = rect, .look = "panel"});
  Rect inside = rect.inset(ui.is_roomy() ? space::large : space::tiny + 2);
  const Rect top = inside.cut_top(std::clamp(inside.height - NumberKeys::least_height - space::tiny,
                                             size::touch, ui.is_roomy() ? 76.0F : 60.0F),
                                  space::tiny);
  if (draw_top(ui, top, view, at, offer)) return pad::Move::write(at, std::nullopt);

  const bool corrects = view.now.at(at).points.has_value();
  const std::string enter = corrects    ? tr_in("verb", "Correct")
                            : is_farkle ? tr_in("verb", "Bank")
                                        : tr_in("verb", "Score");
  const bool entered = keys_.draw(ui, inside,
                                  // Translators: "No score" is a small key that writes 0.
                                  {is_farkle, is_farkle ? tr("Farkle") : tr("No score"), enter,
                                   concat(at.seat, ' ', at.line.index)});
  if (keys_.edited()) ui.announce(keys_.shown());
  if (!entered) return std::nullopt;
  if (refusal(view, at).empty()) return pad::Move::write(at, **keys_.entry());
  ui.announce(refusal(view, at));
  return std::nullopt;
}

bool ScoreEntry::draw_top(Ui& ui, Rect row, const PadView& view, pad::Place place,
                          const std::optional<Button>& offer) {
  const auto group = row_group(ui, row);
  const bool is_due = place == due_place(view);
  const std::optional<int> written = view.pad.at(place).points;
  const bool large = row.height >= 60;
  const Rect corner =
      is_due ? Rect{} : row.cut_right(size::touch).centred(size::touch, size::touch);
  const Button clear{
      .id = "value-clear", .text = tr_in("empty a cell", "Clear"), .emphasis = Emphasis::Quiet};
  const Button* const beside = !keys_.is_empty() ? nullptr
                               : written         ? &clear
                               : offer && is_due ? &*offer
                                                 : nullptr;
  const Font number_font = large ? font::display : font::title;
  const float wanted = beside != nullptr
                           ? button_width(ui, *beside)
                           : ui.canvas().text_width(keys_.shown(), number_font) + space::small;
  const Rect number = row.cut_right(std::min(wanted, row.width * 0.5F), space::tiny);

  row.cut_left(space::tiny + 2);
  const std::string& name = view.match.display_name(place.seat);
  const Rect under = row.cut_bottom(row.height * 0.42F);
  describe(ui, is_due ? tr("Next: {name}", name) : name);
  draw_label(
      ui, row, name,
      {.font = large ? font::title : font::heading, .colour = colour::gold, .may_shorten = true});
  std::string note = is_due ? stakes(view, place) : tr("Round {number}", place.line.index + 1);
  if (const std::optional<int> held = view.now.at(place).points)
    note = tr("Round {round} holds {points}", place.line.index + 1, signed_grouped(*held));
  label(ui, under, note,
        {.font = font::small,
         .colour = is_due && view.now.target_reached ? colour::coral : colour::text_muted,
         .may_shorten = true});

  const bool pressed =
      beside != nullptr && button(ui, number.centred(number.width, size::touch), *beside);
  if (!keys_.is_empty())
    label(ui, number.inset(space::tiny, 0), keys_.shown(),
          {number_font, colour::text, Align::Right});
  took_offer_ = pressed && beside != &clear;
  if ((!is_due && button(ui, corner, close_button("values-close"))) || ui.key("Escape"))
    choose(std::nullopt);
  return written &&
         ((pressed && beside == &clear) || ui.key("Delete"));  // a key: not for the player
}

std::string ScoreEntry::refusal(const PadView& view, pad::Place place) const {
  const auto entry = keys_.entry();
  if (!entry) return {};
  return *entry ? check_round(view.pad, place, **entry).error().message : entry->error().message;
}

}  // namespace chance::ui
