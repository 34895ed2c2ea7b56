// The kinds of game.
#include "core/game_kind.hpp"

namespace chance {
namespace {

GameKind as_begun(const Origin& origin) {
  using enum GameKind::Counts;
  using enum GameKind::Ending;
  if (origin.with_friends) {
    // The other devices know the players by the names that the game began with.
    return {.name = GameKind::Friends,
            .ending = Final,
            .allows_help = false,
            .allows_rename = false,
            .kept_unplayed = true};
  }
  if (origin.real_dice) return {.name = GameKind::RealDice, .ending = Open, .correctable = true};
  if (origin.daily) {
    return {.name = GameKind::Daily, .counts = InResults, .ending = Final, .kept_unplayed = true};
  }
  if (origin.challenge)
    return {.name = GameKind::Challenge, .counts = InResults, .kept_unplayed = true};
  if (origin.seed_supplied) return {.name = GameKind::SuppliedSeed, .counts = InResults};
  return {};
}

}  // namespace

// A game of any kind can become practice, or arrive as a lone record that may be anyone's.
GameKind kind_of(const Origin& origin) {
  GameKind kind = as_begun(origin);
  if (origin.practice || origin.imported) kind.counts = GameKind::Counts::Never;
  if (origin.practice) kind.ending = GameKind::Ending::Open;
  if (origin.imported) {
    kind.allows_rename = false;
    kind.kept_unplayed = true;
  }
  return kind;
}

GameKind kind_of(const Record& record) {
  return kind_of(Origin{.with_friends = record.own_seat.has_value(),
                        .real_dice = !record.seed,
                        .daily = record.daily,
                        .challenge = record.challenge.has_value(),
                        .seed_supplied = record.seed_supplied,
                        .practice = record.practice,
                        .imported = record.imported});
}

}  // namespace chance
