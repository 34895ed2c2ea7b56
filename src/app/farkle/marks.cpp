// The draft is the number of moves made, and then the marked places: "12:136".
#include "app/farkle/marks.hpp"

#include "base/text.hpp"

namespace chance::app {
namespace {

std::string marks_prefix(const GameSession& session) {
  return concat(session.record().moves.size(), ':');
}

}  // namespace

std::vector<bool> marked_places(const GameSession& session) {
  const farkle::State& state = session.state<farkle::Farkle>();
  if (state.phase != farkle::Phase::Keeping) return {};
  std::vector<bool> places(state.rolls.back().dice.size());
  const std::string prefix = marks_prefix(session);
  if (!session.awaits_person() || !session.draft().starts_with(prefix)) return places;
  for (std::size_t place = 0; place < places.size(); ++place) {
    places[place] = session.draft().find(concat(place + 1), prefix.size()) != std::string::npos;
  }
  return places;
}

void mark_places(GameSession& session, const std::vector<bool>& places) {
  std::string draft = marks_prefix(session);
  for (std::size_t place = 0; place < places.size(); ++place) {
    if (places[place]) draft += concat(place + 1);
  }
  session.set_draft(std::move(draft));
}

Status play_marked(GameSession& session, farkle::Move::Kind then) {
  using farkle::Farkle;
  const farkle::State& state = session.state<Farkle>();
  if (state.phase == farkle::Phase::Rolling) return session.request_chance();
  if (state.phase == farkle::Phase::Keeping) {
    const std::vector<Face> dice = state.rolls.back().dice_at(marked_places(session));
    if (Status kept = session.play(Farkle::format(farkle::Move::keep(dice))); !kept) return kept;
    session.set_draft({});
  }
  return session.play(Farkle::format({then}));
}

void reopen_keep(GameSession& session) {
  const farkle::State& state = session.state<farkle::Farkle>();
  if (state.phase != farkle::Phase::Deciding || !session.awaits_person() || !session.can_undo())
    return;
  const std::vector<bool> places = state.rolls.back().kept_places();
  session.undo();
  mark_places(session, places);
}

}  // namespace chance::app
