// Each save reads the file again under a lock, and replaces it only if nobody else has played on.
#include "cli/save_file.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/files.hpp"
#include "core/limits.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"

namespace chance::cli {
namespace {

constexpr std::string_view save_elsewhere = " It was left as it is; save to another file.";

struct Stored {
  Json whole;
  Json understood;  // as much of it as a Record holds
  Match match;
};

Result<Stored> parse_stored(std::string_view bytes) {
  if (bytes.size() > limits::record_bytes) return record_too_long();
  auto whole = read_json(bytes);
  if (!whole) return whole.error();
  const auto record = record_from_json(*whole);
  if (!record) return record.error();
  auto match = open_record(*record);
  if (!match) return match.error();
  return Stored{*std::move(whole), record_to_json(*record), *std::move(match)};
}

// Nothing if the file is absent or empty.
Result<std::optional<Stored>> read_stored(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const bool exists = fs::exists(path, failure);
  if (path.empty() || path == "-" || (exists && !fs::is_regular_file(path, failure))) {
    return refuse("--save needs an ordinary file, not {path}.", in_quotes(path));
  }
  if (!exists || fs::is_empty(path, failure)) return std::nullopt;

  const auto bytes = read_record_bytes(path);
  if (!bytes) return refuse("{reason}{advice}", bytes.error().message, save_elsewhere);
  auto stored = parse_stored(*bytes);
  if (!stored)
    return refuse("{path}: {reason}{advice}", printable(path), stored.error().message,
                  save_elsewhere);
  return *std::move(stored);
}

// `fresh` with the members, at any depth, that `whole` has and `understood` lacks.
Json with_unknown_members(Json fresh, const Json& whole, const Json& understood) {
  if (fresh.is_array() && fresh == understood) {
    for (std::size_t i = 0; i < fresh.size(); ++i) {
      fresh[i] = with_unknown_members(fresh[i], whole[i], understood[i]);
    }
  }
  if (!fresh.is_object() || !whole.is_object()) return fresh;
  for (const auto& [name, value] : whole.items()) {
    if (!understood.contains(name) && !fresh.contains(name)) {
      fresh[name] = value;
    } else if (understood.contains(name) && fresh.contains(name)) {
      fresh[name] = with_unknown_members(fresh[name], value, understood[name]);
    }
  }
  return fresh;
}

Status write_stored(const std::string& path, const Record& record,
                    const std::optional<Stored>& old) {
  if (record.moves.size() > limits::record_moves) return record_has_too_many_moves();
  Json json = record_to_json(record);
  if (old) json = with_unknown_members(std::move(json), old->whole, old->understood);
  const std::string text = record_text(json);
  if (text.size() > limits::record_bytes) return record_too_long();
  return replace_file(path, text);
}

bool is_same_game(const Record& one, const Record& other) {
  return one.id == other.id && one.game == other.game && one.seed == other.seed &&
         one.options == other.options && one.players == other.players;
}

}  // namespace

Result<std::optional<Match>> SaveFile::open() {
  if (!path_) return std::nullopt;
  auto stored = read_stored(*path_);
  if (!stored) return stored.error();
  // Said now, so that nobody thinks over a move that cannot be kept.
  const bool finished = *stored && (*stored)->match.finished();
  if (!finished && is_read_only(*path_)) return left_alone("is read-only");
  if (!*stored) return std::nullopt;
  last_seen_ = (*stored)->match.record();
  return std::move((*stored)->match);
}

Result<SaveFile::Kept> SaveFile::keep(Match& match) {
  const Record& ours = match.record();
  if (!path_ || ours == last_seen_) return Kept::Saved;

  const FolderLock lock(*path_);
  auto stored = read_stored(*path_);
  if (!stored) return stored.error();
  if (*stored && (*stored)->match.record() != last_seen_) {
    Match& theirs = (*stored)->match;
    if (!is_same_game(ours, theirs.record())) return left_alone("now holds another game");
    // A move can be dropped, but a hint has been seen.
    const bool hinted = last_seen_ && ours.assisted && ours.moves == last_seen_->moves;
    last_seen_ = theirs.record();
    match = std::move(theirs);
    if (hinted) match.mark_assisted();
    return Kept::CaughtUp;
  }
  if (is_read_only(*path_)) return left_alone("is read-only");
  if (const Status written = write_stored(*path_, ours, *stored); !written) return written.error();
  last_seen_ = ours;
  return Kept::Saved;
}

std::string SaveFile::caught_up_text() const {
  return concat("This game has moved on elsewhere, so no move was made here. This is how ",
                printable(path_.value_or("")), " has it now.");
}

Error SaveFile::left_alone(std::string_view fault) const {
  return refuse("{path} {fault}.{advice}", printable(path_.value_or("")), fault, save_elsewhere);
}

}  // namespace chance::cli
