// Saving, resuming, and catching up with other tabs.
#include "app/saving/saved_games.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

constexpr const char* directory = "saves/";

std::string key_of(std::string_view id) { return concat(directory, id, ".json"); }

constexpr Document<Save>::Format stored_save = {msg("A saved game could not be read."), read_save,
                                                [](const Save& save) {
                                                  const std::string& id = save.match.record().id;
                                                  return id.empty() ? std::string() : key_of(id);
                                                }};

}  // namespace

SavedGames::SavedGames(const Platform& platform, CheckedStore& store, History& history,
                       Notices& notices)
    : platform_(platform), store_(store), history_(history), notices_(notices) {
  catch_up();
  // These finished just before the program last stopped, or while the history was out of reach.
  for (const auto& slot : slots_) archive(*slot);
  discard_overtaken();
}

const GameSession* SavedGames::current(std::string_view game) const {
  return find_latest([game](const Match& match) { return match.record().game == game; });
}

GameSession* SavedGames::current(std::string_view game) {
  const GameSession* const session = std::as_const(*this).current(game);
  return session != nullptr ? find(session->record().id) : nullptr;
}

GameSession* SavedGames::find(std::string_view id) {
  Slot* const slot = find_slot(id);
  return slot != nullptr ? slot->session.get() : nullptr;
}

const GameSession* SavedGames::find(std::string_view id) const {
  const Slot* const slot = find_slot(id);
  return slot != nullptr ? slot->session.get() : nullptr;
}

SavedGames::Slot* SavedGames::find_slot(std::string_view id) const {
  for (const auto& slot : slots_) {
    if (!slot->discarded && slot->id() == id) return slot.get();
  }
  return nullptr;
}

const GameSession* SavedGames::find_latest(const Wanted& wanted) const {
  const GameSession* latest = nullptr;
  for (const auto& slot : slots_) {
    if (slot->discarded || !wanted(slot->session->match())) continue;
    latest = slot->session.get();
    if (slot->open) break;
  }
  return latest;
}

bool SavedGames::is_latest(const GameSession& session, const Wanted& wanted) const {
  const Slot* const ours = find_slot(session.record().id);
  if (ours == nullptr || !wanted(session.match())) return false;
  return std::none_of(slots_.begin(), slots_.end(), [&](const auto& other) {
    return other.get() != ours && !other->discarded && other->notes.time >= ours->notes.time &&
           wanted(other->session->match());
  });
}

std::vector<GameSession*> SavedGames::all() {
  std::vector<GameSession*> sessions;
  for (const auto& slot : slots_) {
    if (!slot->discarded) sessions.push_back(slot->session.get());
  }
  return sessions;
}

std::vector<const GameSession*> SavedGames::unfinished() const {
  std::vector<const GameSession*> sessions;
  for (const auto& slot : slots_) {
    const GameSession& session = *slot->session;
    if (slot->discarded || !session.begun() || session.match().finished()) continue;
    sessions.insert(sessions.begin(), &session);
  }
  return sessions;
}

std::vector<std::pair<std::string, std::string>> SavedGames::backup() const {
  std::vector<std::pair<std::string, std::string>> saves;
  for (const auto& slot : slots_) {
    if (slot->discarded || !slot->session->begun() || slot->notes.in_history ||
        slot->is_kept_elsewhere())
      continue;
    saves.emplace_back(slot->id(), write_save(slot->session->record(), slot->notes));
  }
  return saves;
}

Document<Save> SavedGames::document_for(std::string_view id) const {
  return {store_, stored_save, key_of(id)};
}

SavedGames::Slot& SavedGames::add_unsaved(Save save) {
  Document<Save> document = document_for(save.match.record().id);
  document.touch();
  return add(std::move(save), std::move(document));
}

SavedGames::Slot& SavedGames::add(Save save, Document<Save> document) {
  auto session = std::make_unique<GameSession>(std::move(save.match), platform_);
  session->set_draft(save.notes.draft);
  const auto later = std::find_if(slots_.begin(), slots_.end(), [&](const auto& other) {
    return other->notes.time > save.notes.time;
  });
  Slot& slot = **slots_.insert(
      later,
      std::make_unique<Slot>(Slot{std::move(session), std::move(save.notes), std::move(document)}));
  slot.session->on_change([&slot] { slot.played = true; });
  return slot;
}

GameSession& SavedGames::start(Match match) {
  Slot& slot = add_unsaved({std::move(match), {}});
  open(slot);
  return *slot.session;
}

GameSession& SavedGames::add_derived(Match match, bool in_history) {
  const std::int64_t time = match.record().started;
  Slot& slot = add_unsaved({std::move(match), {.time = time, .in_history = in_history}});
  slot.derived = true;
  return *slot.session;
}

void SavedGames::mark_derived(std::string_view id) {
  Slot* const slot = find_slot(id);
  if (slot != nullptr && !std::exchange(slot->derived, true) && slot->is_kept_elsewhere()) {
    slot->document.remove();
  }
}

bool SavedGames::discard_derived_but(std::span<const std::string> owned) {
  bool any = false;
  for (const auto& slot : slots_) {
    if (!slot->is_kept_elsewhere() || std::ranges::count(owned, slot->id()) > 0) continue;
    any = !std::exchange(slot->discarded, true) || any;
  }
  return any;
}

void SavedGames::resume(std::string_view id) {
  if (Slot* const slot = find_slot(id)) open(*slot);
}

void SavedGames::hold(const GameSession& session) {
  for (const auto& slot : slots_) {
    if (slot->game() == session.record().game) slot->open = slot->session.get() == &session;
  }
}

// Also makes it the latest, even within one second or after the clock was set back.
void SavedGames::open(Slot& slot) {
  hold(*slot.session);
  slot.document.touch();
  const Slot& latest = *slots_.back();
  const std::int64_t after_latest = latest.notes.time + (&latest == &slot ? 0 : 1);
  slot.notes.time = std::min(std::max(platform_.clock.unix_time(), after_latest), latest_time);
  for (std::size_t i = 0; i + 1 < slots_.size(); ++i) {
    if (slots_[i].get() == &slot) std::swap(slots_[i], slots_[i + 1]);
  }
}

SavedGames::Adoption SavedGames::adopt(Save save) {
  save.notes.writes = 0;
  save.notes.in_history = false;
  save.notes.time = std::min(save.notes.time, platform_.clock.unix_time());
  const Record& record = save.match.record();
  const std::string id = record.id;
  Slot* const slot = find_slot(id);
  // What storage refused before gets another try.
  if (slot != nullptr && slot->document.unsaved()) slot->document.touch();
  if (slot == nullptr) {
    // A game that the history has comes back only if it was reopened from there.
    if (history_.find(id) != nullptr && (record.ended == 0 || save.match.finished())) {
      return {id, false};
    }
    add_unsaved(std::move(save));
    return {id, true};
  }
  GameSession& session = *slot->session;
  auto both = merged(session.match(), save.match);
  if (!both) return adopt(forked(std::move(save)));
  if (both->record() == session.record()) return {id, false};
  const bool moved = both->record().moves != session.record().moves;
  session.replace(*std::move(both), moved ? save.notes.draft : session.draft());
  return {id, true};
}

Written SavedGames::outcome_of(std::string_view id) const {
  const Slot* const slot = find_slot(id);
  return slot != nullptr ? slot->document.outcome() : Written::Done;
}

void SavedGames::discard(std::string_view id) {
  if (Slot* const slot = find_slot(id)) slot->discarded = true;
}

void SavedGames::discard_overtaken() {
  std::vector<std::string> ids;
  for (const auto& slot : slots_) {
    const Match& match = slot->session->match();
    const Record& record = match.record();
    const bool reopened =
        slot->notes.first_ended != 0 || record.ended != 0 || !record.taken_back.empty();
    const bool has_ended =
        match.finished() || (reopened && match.kind().ending != GameKind::Ending::Final);
    // A friend's last turn is still to be watched, whatever the history has.
    if (!has_ended && !match.is(GameKind::Friends)) ids.push_back(record.id);
  }
  if (ids.empty()) return;
  history_.read_records(ids, [this](const std::vector<Record>& records) {
    for (const Record& record : records) {
      Slot* const slot = find_slot(record.id);
      const auto whole = open_record(record);
      if (slot == nullptr || !whole || slot->session->match().finished()) continue;
      const auto both = merged(*whole, slot->session->match());
      if (!both || both->record().moves != record.moves) continue;
      slot->discarded = true;
      if (slot->open) notices_.tell(tr("That game has been finished, and is in History."));
    }
  });
}

void SavedGames::catch_up() {
  std::vector<std::string> keys = store_.keys(directory);
  for (const auto& slot : slots_) {
    if (!slot->discarded)
      slot->document.catch_up([&](Rewrite rewrite) { hear(*slot, std::move(rewrite)); });
    std::erase(keys, slot->document.key());
  }
  for (const std::string& key : keys) {
    Document<Save> document(store_, stored_save, key);
    document.catch_up([&](Rewrite rewrite) {
      if (rewrite.theirs) add(*std::move(rewrite.theirs), document);
    });
  }
}

void SavedGames::hear(Slot& slot, Rewrite rewrite) {
  GameSession& session = *slot.session;
  if (slot.is_kept_elsewhere() && !(rewrite.theirs && rewrite.theirs->match.finished())) return;
  // Two tabs can write in one instant, each over the other. On a pad, both scores then stand.
  if (rewrite.theirs && session.match().rules().info.only_keeps_score) {
    auto both = merged(rewrite.theirs->match, session.match());
    if (!both || both->record() == rewrite.theirs->match.record()) {
      return take_over(slot, *std::move(rewrite.theirs));
    }
    session.replace(*std::move(both), session.draft());
    slot.notes = std::move(rewrite.theirs->notes);
    return note_changes(slot);
  }
  // Moves that could not be stored exist nowhere else, so both games are kept. An untouched game
  // that has gone may have been played out first, and the history then has its id.
  const bool only_here = rewrite.ours_unsaved && session.begun() && !session.match().finished();
  if (only_here || (!rewrite.theirs && slot.open && !session.begun())) {
    const bool to_write = only_here || slot.document.changed();
    take_new_id(slot, session.record());
    slot.played = false;
    if (to_write) slot.document.touch();
    return;
  }
  if (rewrite.theirs) return take_over(slot, *std::move(rewrite.theirs));
  // Another tab tidies away finished games, which this one may go on showing.
  if (slot.open && session.match().finished()) return;
  slot.discarded = true;
  slot.document.remove();
  if (slot.open) notices_.warn(tr("That game was finished or deleted in another tab."));
}

void SavedGames::take_over(Slot& slot, Save theirs) {
  GameSession& session = *slot.session;
  if (theirs.match.record() != session.record()) {
    if (slot.open && !slot.derived) {
      notices_.tell(tr("This game moved on in another tab, and has caught up."));
    }
    session.replace(std::move(theirs.match), {});
  }
  session.set_draft(theirs.notes.draft);
  slot.notes = std::move(theirs.notes);
  slot.played = false;
}

void SavedGames::take_new_id(Slot& slot, Record record) {
  record.id = platform_.entropy.fresh_seed().text();
  // The other tab may have seen this luck, and nothing here depends on it yet.
  if (record.moves.empty() && kind_of(record).name == GameKind::Ordinary && !record.practice) {
    record.seed = platform_.entropy.fresh_seed();
  }
  slot.document = document_for(record.id);
  slot.session->replace(*open_record(std::move(record)), slot.session->draft());
  slot.notes = {.time = slot.notes.time, .draft = slot.session->draft()};
  slot.archiving = false;
}

void SavedGames::note_changes(Slot& slot) {
  const GameSession& session = *slot.session;
  const bool moved = std::exchange(slot.played, false);
  if (!moved && slot.notes.draft == session.draft()) return;
  slot.notes.draft = session.draft();
  slot.notes.in_history = slot.notes.in_history && !moved;
  slot.document.touch();
}

// The practice goes on under a new id, and the finished game keeps the old one.
void SavedGames::part_from_first_result(Slot& slot) {
  GameSession& session = *slot.session;
  Save first{*open_record(*session.match().first_result()), slot.notes};
  first.notes.draft.clear();
  add(std::move(first), slot.document).document.touch();
  take_new_id(slot, session.record());
  notices_.tell(tr("Your first result stands. From here on this game is practice."));
}

bool SavedGames::save() {
  std::vector<Slot*> parting;  // gathered first, since parting adds a slot
  for (const auto& slot : slots_) {
    if (!slot->discarded && slot->session->match().first_result()) parting.push_back(slot.get());
  }
  for (Slot* slot : parting) part_from_first_result(*slot);

  bool any = false;
  Slot* played = nullptr;
  for (const auto& slot : slots_) {
    if (slot->open && slot->played) played = slot.get();
    note_changes(*slot);
    any = any || slot->document.changed() || slot->discarded;
  }
  if (!any) return false;
  if (played != nullptr) open(*played);

  // Removing comes first, since it may make the room that a write needs.
  remove_spent();
  bool failing = false;
  for (std::size_t i = slots_.size(); i-- > 0;) {
    Slot& slot = *slots_[i];
    // What failed before is tried again only while writing works, or each move would cost them all.
    if (!slot.document.changed() && (!slot.document.unsaved() || failing)) continue;
    write(slot);
    archive(slot);
    failing = failing || slot.document.unsaved();
  }
  return true;
}

void SavedGames::write(Slot& slot) {
  const auto text = [&slot] {
    ++slot.notes.writes;
    return write_save(slot.session->record(), slot.notes);
  };
  if (slot.is_kept_elsewhere()) {
    slot.document.remove();
  } else {
    slot.document.save(text, [&](Rewrite rewrite) { hear(slot, std::move(rewrite)); });
  }
  if (!slot.document.unsaved() && slot.session->begun()) platform_.storage.ask_to_persist();
}

void SavedGames::archive(Slot& slot) {
  const GameSession& session = *slot.session;
  if (!session.match().finished() || slot.notes.in_history || slot.archiving || slot.discarded)
    return;
  Record record = session.record();
  std::int64_t& ended = slot.notes.first_ended;
  if (ended == 0) ended = std::min(slot.notes.time, platform_.clock.unix_time());
  if (record.ended == 0) record.ended = ended;

  slot.archiving = true;
  history_.change(
      {HistoryChange::of(HistoryChange::Verb::Put, *open_record(std::move(record)))},
      [this, id = slot.id(), sent = session.record()](Written outcome, std::size_t applied) {
        store_.report_history(outcome);
        Slot* const archived = find_slot(id);
        if (archived == nullptr) return;
        archived->archiving = false;
        if (outcome != Written::Done) return;
        if (applied == 0) return keep_as_practice(*archived);
        // The Store had no room for the end, and must not go on offering what came before.
        if (archived->document.unsaved()) archived->document.remove();
        archived->notes.in_history = archived->session->record() == sent;
        archived->document.touch();
      });
}

// For a game whose id has another result in the history.
void SavedGames::keep_as_practice(Slot& slot) {
  Record record = slot.session->record();
  record.practice = record.assisted = true;
  record.daily = false;
  slot.document.remove();
  take_new_id(slot, std::move(record));
  notices_.tell(
      tr("This game had been finished already. Its first result stands, and this is practice."));
}

bool SavedGames::is_spent(const Slot& slot) const {
  if (slot.discarded) return true;
  const bool nothing_to_lose = slot.notes.in_history || !slot.session->begun();
  return nothing_to_lose && current(slot.game()) != slot.session.get();
}

void SavedGames::remove_spent() {
  for (std::size_t i = slots_.size(); i-- > 0;) {
    Slot& slot = *slots_[i];
    if (!is_spent(slot)) continue;
    // If another tab has played on meanwhile, the text differs and the game stays.
    slot.document.remove();
    slots_.erase(slots_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace chance::app
