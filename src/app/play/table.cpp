// Starting and playing the table's deck.
#include "app/play/table.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"

namespace chance::app {
namespace {

constexpr const char* table_key = "table.txt";

Match shuffled_by(const Seed& seed) {
  const Rules& rules = rules_of<deck::Deck>;
  const Record record{
      .game = std::string(rules.info.id), .players = {{english("Player 1")}}, .seed = seed};
  Match match = *Match::open(rules, record);
  match.play_automatic_chance();
  return match;
}

}  // namespace

Table::Table(CheckedStore& store, const Seed& seed)
    : store_(store), last_(store.read(table_key).value_or("")), deck_(shuffled_by(seed)) {}

Status Table::play(const deck::Move& move, std::optional<int> in_view) {
  views_.resize(deck_record().moves.size(), '0');
  if (Status played = deck_.play(deck::Deck::format(move)); !played) return played;
  deck_.play_automatic_chance();
  views_.resize(deck_record().moves.size(), static_cast<char>('1' + in_view.value_or(-1)));
  store_deck();
  return {};
}

std::optional<int> Table::undo() {
  deck_.undo();
  const std::size_t undone = deck_record().moves.size();
  const int hand = undone < views_.size() ? views_[undone] - '1' : -1;
  views_.resize(undone, '0');
  store_deck();
  return hand >= 0 && hand < deck().hand_count() ? std::optional(hand) : std::nullopt;
}

void Table::start_from(const Seed& seed) { replace_deck(shuffled_by(seed)); }

Status Table::bring_back_last() {
  const std::string stored = std::exchange(last_, {});
  std::string_view text = stored;
  const std::string_view views = take_until(text, '\n');
  auto record = read_record(text);
  auto last = record ? Match::open(rules_of<deck::Deck>, *std::move(record)) : record.error();
  if (!last) return refuse("The last table could not be read. {reason}", last.error().message);
  replace_deck(*std::move(last), views);
  return {};
}

void Table::replace_deck(Match other, std::string_view views) {
  if (deck().has_cards_out()) last_ = as_stored();
  views_ = views;
  deck_ = std::move(other);
  store_deck();
}

std::string Table::as_stored() const { return concat(views_, '\n', write_record(deck_.record())); }

// Quietly, as the table must work where nothing can be stored. Of two tabs, the later one counts.
void Table::store_deck() {
  if (deck().has_cards_out()) store_.write_quietly({table_key, as_stored()});
}

}  // namespace chance::app
