// Gathering a match's cards, and showing them all at once.
#include "ui/games/yahtzee/scorecard/match_cards.hpp"

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {

Scorecards sheet_of(const Match& match, const yahtzee::State& state, int seat,
                    Scorecards::Use use) {
  Scorecards sheet{.cards = {}, .use = use, .players = player_tags(match), .seat = seat};
  sheet.cards.reserve(state.cards.size());
  for (int each = 0; each < match.setup().players; ++each) sheet.cards.emplace_back(state, each);
  return sheet;
}

Scorecards grid_of(const Match& match, const yahtzee::State& state) {
  Scorecards grid = sheet_of(match, state, state.seat, Scorecards::Use::Reading);
  grid.form = Scorecards::Form::Grid;
  return grid;
}

std::optional<Scorecards> challenge_grid(const Match& match) {
  const Record& record = match.record();
  const auto theirs = app::challengers_game(match);
  if (!theirs || !record.challenge) return std::nullopt;
  const auto seat = static_cast<std::size_t>(app::first_person(record).value_or(0));
  yahtzee::State both = match.state<yahtzee::Yahtzee>();
  const auto& their_cards = theirs->match.state<yahtzee::Yahtzee>().cards;
  both.cards = {both.cards[seat], their_cards[static_cast<std::size_t>(theirs->seat)]};
  both.seat = 0;
  // As at one table, so that the two are told apart by colour and initials.
  const Match table = *open_record({.game = record.game,
                                    .players = {record.players[seat], {record.challenge->name}},
                                    .seed = record.seed});
  return grid_of(table, both);
}

void all_cards_dialog(Ui& ui, const Match& match, bool& open) {
  if (!open) return;
  const Rect box = ui.viewport().centred(ui.viewport().is_wide() ? 1100 : 720, 1000);
  const auto dialog =
      ui.open({.role = Role::Dialog, .id = "all-cards", .name = tr("Scorecards"), .rect = box});
  ui.canvas().fill(ui.viewport(), colour::chrome);
  Rect inside = box.inset(ui.gap());
  Rect top = cut_top_row(ui, inside);
  const Rect corner = top.cut_right(size::touch);
  label(ui, top.inset(space::tiny, 0), tr("Scorecards"),
        {.font = font::heading, .role = Role::Heading});
  const bool closed = button(ui, corner, close_button("all-cards-close"));
  if (closed || ui.key("Escape") || ui.tapped_outside(box)) open = false;
  draw_scorecards(ui, inside, grid_of(match, match.state<yahtzee::Yahtzee>()));
}

}  // namespace chance::ui
