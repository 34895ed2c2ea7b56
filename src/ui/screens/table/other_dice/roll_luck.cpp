// Getting a roll's odds, and saying how lucky it was.
#include "ui/screens/table/other_dice/roll_luck.hpp"

#include <utility>
#include <vector>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/odds_job.hpp"
#include "ui/dice/throw_view.hpp"

namespace chance::ui {
namespace {

// A long row of dice would keep a listener from the total.
std::string spoken_faces(const dice::Throw& thrown) {
  constexpr std::size_t most_spoken = 10;
  if (thrown.dice.size() < 2 || thrown.dice.size() > most_spoken) return {};
  std::vector<std::string> faces;
  faces.reserve(thrown.dice.size());
  for (const dice::Die& die : thrown.dice) faces.push_back(concat(die.value));
  return concat(" · ", tr("Dice: {faces}", join(faces, ", ")));
}

}  // namespace

void RollLuck::follow() {
  const app::TableDice& table = app().table_dice();
  const app::TableDice::Roll* const latest = table.latest();
  const dice::Held held =
      latest != nullptr && latest->held_count() > 0 ? latest->held : dice::Held();
  Resource wanted = dice::odds_resource(table.set(), held);
  if (wanted != wanted_) odds_.reset();
  wanted_ = std::move(wanted);

  // Each roll is another try at a job that has failed.
  Resources& resources = app().resources();
  if (std::exchange(serial_, table.serial()) != table.serial() && failed_) resources.retry(wanted_);
  if (!odds_) odds_ = dice::odds_if_ready(resources, table.set(), held);
  failed_ = !odds_ && !resources.failure(wanted_).empty();
}

std::string_view RollLuck::waiting_text() const {
  // Translators: both stand in place of "17 or more: 5.8%", with as little room.
  return failed_ ? tr("Odds not known") : tr("Working out…");
}

RollResult RollLuck::result() const {
  const app::TableDice::Roll& roll = *app().table_dice().latest();
  const int total = roll.thrown.total;
  RollResult result{.headline = signed_grouped(total),
                    .luck = std::string(waiting_text()),
                    .value = concat(total),
                    .is_total = true,
                    .awaits_luck = !odds_};
  if (odds_) {
    result.luck =
        tr("{total} or more: {chance}", signed_grouped(total), chance_text(odds_->at_least(total)));
    if (const double at_most = odds_->at_most(total); at_most < odds_->at_least(total) / 2) {
      result.note = tr("{total} or less: {chance}", signed_grouped(total), chance_text(at_most));
    }
  }
  if (const int held = roll.held_count(); held > 0) {
    // Translators: so many dice were held, which the chance beside this allows for.
    result.note = tr_n("{count} held", "{count} held", held);
    result.note_is_needed = true;
  }

  const bool coins = roll.set.is_coins();
  if (coins && roll.set.count() == 1) {
    result.headline = coin_side(roll.thrown.dice.front().value);
    result.luck = percent(0.5);
    result.value += concat(" · ", result.headline);
  } else if (coins) {
    result.value = result.headline = tr_n("{count} head", "{count} heads", total);
  }
  result.value += concat(" · ", result.luck, result.note.empty() ? "" : " · ", result.note);
  result.spoken = result.value + (coins ? "" : spoken_faces(roll.thrown));
  return result;
}

}  // namespace chance::ui
