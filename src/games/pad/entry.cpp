// What the score pad answers for itself.
#include "games/pad/entry.hpp"

#include <algorithm>

#include "base/columns.hpp"
#include "base/letters.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/boxes.hpp"
#include "games/pad/rounds.hpp"
#include "games/yahtzee/scorecard_text.hpp"

namespace chance::pad {
namespace {

std::string describe_write(const State& pad, const Move& made, const std::string& name) {
  if (pad.boxes() != nullptr) {
    const Message box = line_name(pad.boxes()->variant(), *made.line);
    if (!made.points) return tr("{name} clears {box}", name, box);
    return tr("{name} scores {points} in {box}", name, *made.points, box);
  }
  const int round = made.line->index + 1;
  if (!made.points) return tr("{name} clears round {round}", name, round);
  if (pad.rounds()->farkle && made.points == 0)
    return tr("{name} farkles in round {round}", name, round);
  return tr("{name} scores {points} in round {round}", name, signed_grouped(*made.points), round);
}

// A line for each player, with the latest rounds. A score that does not count is in brackets.
std::string rounds_text(const State& pad, std::span<const std::string> names) {
  constexpr int most_shown = 6;
  constexpr std::size_t name_width = 16;
  constexpr std::size_t width = 9;
  const Reckoning now = reckon(pad);
  const int end = std::max(rounds_begun(pad), now.next ? now.round + 1 : 0);
  const int first = std::max(0, end - most_shown);
  std::string text = flush_left(english("Round"), name_width);
  for (int round = first; round < end; ++round) text += flush_right(concat(round + 1), width);
  text += flush_right(english("Total"), width) + '\n';
  for (int seat = 0; seat < pad.seats(); ++seat) {
    if (!pad.column(seat).takes_part()) continue;
    const auto running = running_totals(pad, now, seat);
    text += flush_left(
        concat(flush_right(concat(seat + 1), 2), ' ', first_letters(names[seat], name_width - 4)),
        name_width);
    for (int round = first; round < end; ++round) {
      const Cell cell = now.at({seat, Line::round(round)});
      std::string figure = cell.missed || !pad.column(seat).here ? "-" : ".";
      if (cell.points)
        figure = running[round] ? concat(*cell.points) : concat('(', *cell.points, ')');
      text += flush_right(' ' + figure, width);
    }
    text += flush_right(concat(' ', now.totals[seat]), width) + '\n';
  }
  if (now.next && now.to_beat)
    text += english("Last round: the score to beat is {points}.\n", now.totals[*now.to_beat]);
  if (now.next && pad.is_blank()) {
    text += english(
        "Type each turn's points. Also: write PLAYER ROUND POINTS, join NAME, leave PLAYER, "
        "finish.\n");
  }
  return text;
}

std::string boxes_text(const State& pad, std::span<const std::string> all_names) {
  std::vector<int> seats;
  std::vector<std::string> names;
  for (int seat = 0; seat < pad.seats(); ++seat) {
    if (!pad.column(seat).takes_part()) continue;
    seats.push_back(seat);
    names.push_back(all_names[static_cast<std::size_t>(seat)]);
  }
  return scorecard_text(as_game(pad, seats), names);
}

class PadEntry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  // Anyone's cell may be written on anyone's turn, so the move says whose it is.
  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    const Move made = *Pad::parse(move);
    const std::string& name = after.name(made.seat);
    switch (made.kind) {
      case Move::Kind::Join: return tr("{name} joins the game", name);
      case Move::Kind::Leave: return tr("{name} leaves the game", name);
      case Move::Kind::Finish: return tr("The game is finished");
      case Move::Kind::Resume: return tr("The game goes on");
      case Move::Kind::Write: break;
    }
    return describe_write(after.position.state<Pad>(), made, name);
  }

  std::string describe_position(const Seated& now) const override {
    const State& pad = now.position.state<Pad>();
    std::string text =
        pad.boxes() != nullptr ? boxes_text(pad, now.names) : rounds_text(pad, now.names);
    for (int seat = 0; const Attendance attendance : reckon(pad).attendance) {
      if (attendance == Attendance::Left) text += english("{name} has left.\n", now.name(seat));
      ++seat;
    }
    return text;
  }

  std::string describe_stage(const Position& position) const override {
    return tr("round {number}", reckon(position.state<Pad>()).round + 1);
  }

  Luck describe_luck(const Seated& /*before*/) const override { return {}; }

  bool records_choices(const Position& /*position*/) const override { return false; }

  std::string_view counts_as(const Position& position) const override {
    const State& pad = position.state<Pad>();
    if (pad.boxes() != nullptr) return pad.boxes()->variant().game;
    return pad.rounds()->farkle ? farkle_card : Pad::info.id;
  }

  // Points alone are for the turn that is due.
  std::string complete_move(const Position& position, std::string_view typed) const override {
    const State& pad = position.state<Pad>();
    const Reckoning now = reckon(pad);
    const bool is_points = typed == "farkle" || parse_integer(typed);
    if (pad.rounds() == nullptr || !now.next || !is_points) return std::string(typed);
    return concat("write", ' ', *now.next + 1, ' ', now.round + 1, ' ', typed);
  }
};

constexpr PadEntry the_entry(rules_of<Pad>);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::pad
