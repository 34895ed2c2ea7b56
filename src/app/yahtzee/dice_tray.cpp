// Where the dice lie, worked out from the turn's moves and the draft.
#include "app/yahtzee/dice_tray.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"

namespace chance::app {
namespace {

using yahtzee::DiceMask;
using yahtzee::Move;
using yahtzee::Yahtzee;

constexpr char no_marks = '.';
constexpr std::size_t places = dice_count;

char mask_code(const DiceMask& mask) {
  int bits = 0;
  for (std::size_t place = 0; place < places; ++place) bits |= mask[place] ? 1 << place : 0;
  return static_cast<char>('0' + bits);
}

}  // namespace

// "14 36000 .5.O": what cannot be understood is left out.
DiceTray::Draft DiceTray::Draft::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(text);
  Draft draft;
  if (parts.size() < 2 || parts[1].size() != places) return draft;
  draft.entered_at = parse_between(parts[0], 0, limits::record_moves).value_or(0);
  for (std::size_t place = 0; place < places; ++place) {
    const auto face = parse_between(parts[1].substr(place, 1), 1, face_count);
    draft.entered[place] = static_cast<Face>(face.value_or(0));
  }
  if (parts.size() > 2) draft.marks = parts[2];
  return draft;
}

std::string DiceTray::Draft::text() const {
  return concat(entered_at, ' ', format_faces(entered), ' ', marks);
}

std::optional<DiceMask> DiceTray::Draft::marks_at(std::size_t move) const {
  const int bits = move < marks.size() ? marks[move] - '0' : -1;
  if (bits < 0 || bits >= 1 << dice_count) return std::nullopt;
  DiceMask mask{};
  for (std::size_t place = 0; place < places; ++place) mask[place] = (bits >> place & 1) != 0;
  return mask;
}

DiceTray::DiceTray(const GameSession& session)
    : session_(&session), draft_(Draft::parse(session.draft())) {
  lay_out();
  if (choosing()) kept_ = draft_.marks_at(moves_made()).value_or(kept_);
  if (!entering()) return;

  const auto fill_from = [this](const Dice& entered) {
    for (std::size_t place = 0; place < places; ++place) {
      if (!kept_[place]) dice_[place] = entered[place];
    }
  };
  if (draft_.entered_at == moves_made()) fill_from(draft_.entered);
  // A whole roll is a move and never a draft.
  if (draft_.entered_at != moves_made() || dice_missing() == 0) fill_from({});
}

// Nothing before the last roll of all five bears on where the dice lie.
void DiceTray::lay_out() {
  std::vector<Move> latest;
  std::size_t index = moves_made();
  while (index > 0 && (latest.empty() || latest.front().count != dice_count)) {
    latest.insert(latest.begin(), *Yahtzee::parse(session_->record().moves[--index]));
  }
  for (const Move& move : latest) follow(move, index++);
}

void DiceTray::follow(const Move& move, std::size_t index) {
  if (move.kind == Move::Kind::Score) {
    kept_ = {};
  } else if (move.kind == Move::Kind::Keep) {
    const auto marked = draft_.marks_at(index);
    kept_ = marked && Move::keep(dice_, *marked) == move ? *marked : places_for(move);
  } else {
    for (std::size_t place = 0, next = 0; place < places; ++place) {
      if (kept_[place]) continue;
      dice_[place] = move.dice[next++];
      rolled_by_[place] = index;
    }
  }
}

DiceMask DiceTray::places_for(const Move& keep) const {
  Frequencies wanted = frequencies(keep.faces());
  DiceMask chosen{};
  for (const bool already_kept : {true, false}) {
    for (std::size_t place = 0; place < places; ++place) {
      if (kept_[place] != already_kept || wanted[dice_[place] - 1U] == 0) continue;
      --wanted[dice_[place] - 1U];
      chosen[place] = true;
    }
  }
  return chosen;
}

bool DiceTray::choosing() const { return session_->awaits_person() && !state().roll_due; }

bool DiceTray::entering() const {
  return !session_->record().seed && session_->match().turn().actor == Actor::Chance;
}

bool DiceTray::can_roll() const {
  if (state().roll_due) return session_->awaits_person() && !entering();
  return can_keep() && std::count(kept_.begin(), kept_.end(), false) > 0;
}

void DiceTrayEditor::toggle(std::size_t place) {
  if (!can_keep()) return;
  DiceMask kept = kept_;
  kept[place] = !kept[place];
  mark(kept);
}

// Whatever the draft holds for later moves belongs to a line of play that was undone.
void DiceTrayEditor::mark(const DiceMask& kept) {
  kept_ = kept;
  draft_.marks.resize(moves_made(), no_marks);
  draft_.marks += mask_code(kept);
  if (draft_.entered_at > moves_made()) draft_.entered = {};
  game_->set_draft(draft_.text());
}

Status DiceTrayEditor::roll() {
  if (!can_roll()) return refuse("The dice cannot be rolled just now.");
  mark(kept_);
  if (state().roll_due) return game_->request_chance();
  return game_->play(Yahtzee::format(Move::keep(dice_, kept_)));
}

Status DiceTrayEditor::score(yahtzee::Box box) {
  if (!choosing()) return refuse("No box can be chosen just now.");
  mark(kept_);
  return game_->play(Yahtzee::format(Move::score(box)));
}

int DiceTray::dice_missing() const {
  return static_cast<int>(std::count(dice_.begin(), dice_.end(), 0));
}

Status DiceTrayEditor::enter(Face face) {
  if (!entering()) return refuse("No dice are to be entered just now.");
  *std::find(dice_.begin(), dice_.end(), 0) = face;
  if (dice_missing() > 0) {
    save_entry();
    return {};
  }
  // The draft keeps the other dice, so an undo takes back only this one.
  std::vector<Face> rolled;
  for (std::size_t place = 0; place < places; ++place) {
    if (!kept_[place]) rolled.push_back(dice_[place]);
  }
  mark(kept_);
  return game_->play(Yahtzee::format(Move::roll(rolled)));
}

bool DiceTray::can_take_back(std::size_t place) const {
  if (entering()) return !kept_[place] && dice_[place] != 0;
  return choosing() && state().final_dice_only && !session_->record().seed;
}

void DiceTrayEditor::take_back(std::size_t place) {
  if (!can_take_back(place)) return;
  if (!entering()) game_->undo();
  dice_[place] = 0;
  save_entry();
}

std::optional<std::size_t> DiceTray::last_entered() const {
  for (std::size_t place = places; entering() && place-- > 0;) {
    if (can_take_back(place)) return place;
  }
  return std::nullopt;
}

void DiceTrayEditor::save_entry() {
  draft_.entered_at = moves_made();
  draft_.entered = dice_;
  game_->set_draft(draft_.text());
}

}  // namespace chance::app
