// Replaying War, and noting what each battle left.
#include "games/war/timeline.hpp"

namespace chance::war {

void Timeline::follow(const Setup& setup, std::span<const std::string> moves) {
  if (moves.size() < moves_) *this = {};
  if (moves_ == 0) state_ = War::start(setup);
  for (; moves_ < moves.size(); ++moves_) apply(*War::parse(moves[moves_]));
}

void Timeline::apply(const Move& move) {
  if (move.kind == Move::Kind::Battle) before_battle_ = state_;
  if (!War::apply(state_, move) || state_.phase == Phase::Shuffling) return;
  wars_ += state_.wars;
  for (std::size_t seat = 0; seat < held_.size(); ++seat) {
    held_[seat].push_back(state_.sides[seat].held());
  }
}

}  // namespace chance::war
